import { parameter } from '../address';
import { t } from '../i18n/language.svelte';
import { activeRules } from '../shelf/active-rules.svelte';
import { FORMAT, type RulesetDoc } from '../shelf/docs';
import { nameOf } from '../shelf/names';
import { revert } from '../shelf/revert';
import { shelfOf } from '../shelf/shelf.svelte';

type Scalar = number | boolean;
type Tables = Record<string, Record<string, Scalar | undefined> | undefined>;

const DEFAULT: RulesetDoc = { format: FORMAT };

/** The ruleset on the editor's page. Every change is saved at once. */
export class Editing {
  readonly shelf = shelfOf('ruleset');
  /** What a change that lost something says, and how to take it back, until the next change. */
  notice = $state.raw<{ words: () => string; undo: () => void } | null>(null);
  #id = $state(parameter('rules') ?? activeRules.id);

  /** Of the shelf; empty for the default rules. */
  get id(): string {
    return this.shelf.get(this.#id) ? this.#id : '';
  }

  set id(id: string) {
    this.#id = id;
    this.notice = null;
  }

  get doc(): RulesetDoc {
    return this.shelf.get(this.#id) ?? DEFAULT;
  }

  /** Opens a new ruleset. */
  add(doc: RulesetDoc, unnamed = t('ruleset-mine')): void {
    this.id = this.shelf.add(nameOf(doc) ? doc : { ...doc, name: unnamed });
  }

  /** The default rules stay as they are: their first change makes a copy. */
  change(doc: RulesetDoc, undoable?: () => string): void {
    const before = this.doc;
    if (this.id) this.shelf.save(this.id, doc);
    else this.add(doc);
    const undo = () => this.change(revert(this.doc, before, doc));
    this.notice = undoable ? { words: undoable, undo } : null;
  }

  remove(): void {
    const [doc, inUse] = [this.doc, activeRules.id === this.id];
    this.shelf.remove(this.id);
    const undo = () => {
      this.add(doc);
      if (inUse) activeRules.id = this.id;
    };
    this.notice = { words: () => t('ruleset-deleted', { name: nameOf(doc) }), undo };
  }

  settingAt(section: string, key: string): Scalar | undefined {
    return (this.doc as unknown as Tables)[section]?.[key];
  }

  /** With no value, the file leaves the setting to the default. */
  set(section: string, key: string, value: Scalar | undefined): void {
    const table = { ...(this.doc as unknown as Tables)[section], [key]: value };
    const empty = Object.values(table).every((it) => it === undefined);
    this.change({ ...this.doc, [section]: empty ? undefined : table });
  }
}
