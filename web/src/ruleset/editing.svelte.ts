import { parameter } from '../address';
import type { Contents, Picture } from '../api/types';
import { t } from '../i18n/language.svelte';
import { activeEdition } from '../shelf/active-edition.svelte';
import { FORMAT, type EditionDoc, type RulesetDoc } from '../shelf/docs';
import { editionAt, editions, withContents, type Edition } from '../shelf/edition';
import { nameOf } from '../shelf/names';
import { revert } from '../shelf/revert';
import { copyOf } from '../shelf/shelf.svelte';

type Scalar = number | boolean;
type Tables = Record<string, Record<string, Scalar | undefined> | undefined>;

const DEFAULT: RulesetDoc = { format: FORMAT };

/** The edition on the editor's page. Every change is saved at once. */
export class Editing {
  readonly shelf = editions;
  /** What a change that lost something says, and how to take it back, until the next change. */
  notice = $state.raw<{ words: () => string; undo: () => void } | null>(null);
  #id = $state(parameter('rules') ?? activeEdition.id);

  /** Of the shelf; empty for the built-in edition. */
  get id(): string {
    return this.shelf.get(this.#id) ? this.#id : '';
  }

  set id(id: string) {
    this.#id = id;
    this.notice = null;
  }

  get whole(): EditionDoc {
    return this.shelf.get(this.#id) ?? DEFAULT;
  }

  get edition(): Edition {
    return editionAt(this.#id);
  }

  /** Its ruleset. */
  get doc(): RulesetDoc {
    return this.edition.ruleset ?? DEFAULT;
  }

  /** Opens a new edition. */
  add(doc: EditionDoc): void {
    this.id = this.shelf.add(nameOf(doc) ? doc : { ...doc, name: t('ruleset-mine') });
  }

  change(doc: RulesetDoc, undoable?: () => string): void {
    this.#save({ ...doc, contents: this.whole.contents }, undoable);
  }

  changeContents(change: Partial<Contents>, undoable?: () => string): void {
    this.#save(withContents(this.whole, copyOf(change)), undoable);
  }

  keepPicture(name: string, picture: Picture): void {
    this.changeContents({ pictures: { ...this.edition.contents.pictures, [name]: picture } });
  }

  /** The ruleset's profiles that had it go back to their looks. */
  removePicture(name: string): void {
    const doc = copyOf(this.whole);
    for (const it of Object.values(doc.profiles ?? {})) if (it.picture === name) delete it.picture;
    const rest = Object.entries(this.edition.contents.pictures).filter(([it]) => it !== name);
    const pictures = Object.fromEntries(rest);
    this.#save(withContents(doc, { pictures }), () => t('ruleset-deleted', { name }));
  }

  /** The built-in edition stays as it is: its first change makes a copy. */
  #save(doc: EditionDoc, undoable?: () => string): void {
    const before = this.whole;
    if (this.id) this.shelf.save(this.id, doc);
    else this.add(doc);
    const undo = () => this.#save(revert(this.whole, before, copyOf(doc)));
    this.notice = undoable ? { words: undoable, undo } : null;
  }

  remove(): void {
    const [doc, inUse] = [this.whole, activeEdition.id === this.id];
    this.shelf.remove(this.id);
    const undo = () => {
      this.add(doc);
      if (inUse) activeEdition.id = this.id;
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
