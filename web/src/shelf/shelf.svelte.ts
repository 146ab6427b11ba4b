import type { Contents } from '../api/types';
import { StoredList } from '../storage/list.svelte';
import { FORMAT, type Doc, type Docs, type Kind } from './docs';
import { distinct } from './names';

export interface Item<T extends Doc> {
  id: string;
  doc: T;
  /** In an owner's browser: the marks of its versions that his server may have. */
  seen?: string[];
  /** The server's revision of it when the two last agreed. */
  revision?: number;
}

/** A file that was deleted here, until the owner's server has heard of that. */
export type Removed = Required<Pick<Item<Doc>, 'id' | 'seen'>>;

const isMarks = (seen: unknown): boolean =>
  Array.isArray(seen) && seen.every((it) => typeof it === 'string');

/** A person's own files of one kind, kept in his browser. Every copy is its own. */
export class Shelf<T extends Doc> {
  readonly removed: StoredList<Removed>;
  /** Whether its editor can show a file. It may throw on one of the wrong shape. */
  readonly takes: (doc: T) => boolean;
  readonly #list: StoredList<Item<T>>;

  /** `hasLists` says whether a file has the lists that its editor walks through. */
  constructor(kind: Kind, hasLists: (doc: T) => boolean = () => true) {
    this.takes = (doc) => doc.format === FORMAT && hasLists(doc);
    this.removed = new StoredList(`removed:${kind}`, ({ id, seen }) => !!id && isMarks(seen));
    this.#list = new StoredList(
      `shelf:${kind}`,
      ({ id, doc, seen = [] }) => typeof id === 'string' && isMarks(seen) && this.takes(doc),
    );
  }

  get items(): Item<T>[] {
    return this.#list.entries;
  }

  /** Its items as they are stored by now, whichever tab has changed them. */
  read(): Item<T>[] {
    return this.#list.read();
  }

  /** Whether the browser refused the last change, so that it lasts only as long as this page. */
  get unsaved(): boolean {
    return this.#list.unsaved;
  }

  get(id: string | null | undefined): T | undefined {
    return this.items.find((item) => item.id === id)?.doc;
  }

  /** Keeps a copy under a name that no other has and a new id, and returns that. */
  add(doc: T): string {
    const id = newId();
    const others = this.read().map((item) => item.doc);
    const added = { id, doc: copyOf(distinct(doc, others)) };
    this.#list.change((items) => [...items, added]);
    return id;
  }

  save(id: string, doc: T): void {
    const saved = copyOf(doc);
    this.#list.change((items) => items.map((it) => (it.id === id ? { ...it, doc: saved } : it)));
  }

  remove(id: string): void {
    const seen = this.read().find((item) => item.id === id)?.seen;
    this.#list.change((items) => items.filter((item) => item.id !== id));
    if (seen) this.removed.change((all) => [...all, { id, seen }]);
  }

  /** Adds, replaces and erases items as they are given, by id, in one write. */
  amend(amended: Map<string, Item<T> | null>): void {
    if (amended.size === 0) return;
    this.#list.change((items) => {
      const kept = items.map((item) => (amended.has(item.id) ? amended.get(item.id) : item));
      const added = [...amended.values()].filter((it) => !items.some(({ id }) => id === it?.id));
      return [...kept, ...added].filter((item) => !!item);
    });
  }
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join('');
}

/** As a file would have it: no proxies, and no undefined values. */
export function copyOf<T>(doc: T): T {
  return JSON.parse(JSON.stringify(doc)) as T;
}

function isWhole({ armies, scenarios, pictures, chapters }: Contents): boolean {
  const texts = [armies, scenarios, pictures].flatMap((it) => Object.values(it));
  texts.push(...chapters.flatMap(({ id, text }) => [id, text.en, text.ru]));
  const isPicture = (it: string): boolean => /^data:image\/(png|jpeg);base64,/.test(it);
  return texts.every((it) => typeof it === 'string') && Object.values(pictures).every(isPicture);
}

const SHELVES: { [K in Kind]: Shelf<Docs[K]> } = {
  army: new Shelf('army', ({ units }) => units.every((it) => Array.isArray(it.front))),
  campaign: new Shelf(
    'campaign',
    ({ soldiers, units, chronicle, stage }) =>
      [soldiers, units, chronicle].every(Array.isArray) && typeof stage.at === 'string',
  ),
  position: new Shelf('position', ({ units = [] }) =>
    units.every((it) => Array.isArray(it.figures)),
  ),
  ruleset: new Shelf('ruleset', ({ contents }) => !contents || isWhole(contents)),
  scenario: new Shelf('scenario'),
};

export const KINDS = Object.keys(SHELVES) as Kind[];

export function shelfOf<K extends Kind>(kind: K): Shelf<Docs[K]> {
  return SHELVES[kind];
}
