import type { Contents } from '../api/types';
import type { ArmyDoc, Doc, Docs, EditionDoc, RulesetDoc, ScenarioDoc } from './docs';
import { sameKey } from './keys';
import { shelfOf, type Item } from './shelf.svelte';

export type FileKind = 'army' | 'scenario';

export const FOLDERS = { army: 'armies', scenario: 'scenarios' } as const;

const EMPTY: Contents = { armies: {}, scenarios: {}, pictures: {}, chapters: [] };

/** They keep the shelf's first name, since a ruleset is an edition with nothing else in it. */
export const editions = shelfOf('ruleset');

/** One version of an edition, taken apart. With no doc it is the built-in one. */
export class Edition {
  readonly ruleset: RulesetDoc | undefined;
  /** The text of its ruleset, as the game takes it; null for the default rules. */
  readonly rules: string | null;
  readonly contents: Contents;
  readonly armies: Item<ArmyDoc>[];
  readonly scenarios: Item<ScenarioDoc>[];

  /** `text` is for rules that came as a text, which may be in no form that has a doc. */
  constructor(doc?: EditionDoc, text: string | null = null) {
    const { contents = EMPTY, ...ruleset } = doc ?? {};
    this.ruleset = doc && (ruleset as RulesetDoc);
    this.rules = doc ? JSON.stringify(ruleset) : text;
    this.contents = contents;
    this.armies = docsIn('army', contents);
    this.scenarios = docsIn('scenario', contents);
  }

  /** What goes with its rules to a new battle. */
  get extras(): Contents | null {
    return this.contents === EMPTY ? null : this.contents;
  }

  files<K extends FileKind>(kind: K): Item<Docs[K]>[] {
    return this[FOLDERS[kind]] as Item<Docs[K]>[];
  }

  file<K extends FileKind>(kind: K, id: string): Docs[K] | undefined {
    return this.files(kind).find((it) => it.id === id)?.doc;
  }

  /** Whether a built-in file is offered beside its own. An army needs the keys of its profiles. */
  offers(kind: FileKind, id: string, needs: string[] = []): boolean {
    const keys = this.armies.length > 0 && this.ruleset?.profiles;
    const has = (key: string) => !keys || Object.keys(keys).some((it) => sameKey(it, key));
    return !this.file(kind, id) && needs.every(has);
  }
}

/** One that no editor could show is left to the game, which says what is wrong with it. */
function docsIn<K extends FileKind>(kind: K, contents: Contents): Item<Docs[K]>[] {
  return Object.entries(contents[FOLDERS[kind]]).flatMap(([id, text]) => {
    try {
      const doc = JSON.parse(text) as Docs[K];
      return shelfOf(kind).takes(doc) && hasWords(doc) ? [{ id, doc }] : [];
    } catch {
      return [];
    }
  });
}

const hasWords = ({ name = '' }: Doc): boolean => typeof name === 'string' || 'en' in name;

const BUILT_IN = new Edition();
const known = new WeakMap<EditionDoc, Edition>();

/** One of the shelf, or the built-in one for any other id. */
export function editionAt(id: string): Edition {
  const doc = editions.get(id);
  if (doc && !known.has(doc)) known.set(doc, new Edition(doc));
  return (doc && known.get(doc)) ?? BUILT_IN;
}

/** The same edition with a part of its contents replaced. */
export function withContents(doc: EditionDoc, change: Partial<Contents>): EditionDoc {
  const contents = { ...EMPTY, ...doc.contents, ...change };
  const isEmpty = Object.values(contents).every((it) => Object.keys(it).length === 0);
  return { ...doc, contents: isEmpty ? undefined : contents };
}
