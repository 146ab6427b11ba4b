import { StoredList } from '../storage/list.svelte';
import { FORMAT, type Doc, type Docs, type Kind } from './docs';
import { distinct } from './names';

export interface Item<T extends Doc> {
  id: string;
  doc: T;
}

/** A person's own files of one kind, kept in his browser. Every copy is its own. */
export class Shelf<T extends Doc> {
  readonly #list: StoredList<Item<T>>;

  /** `hasLists` says whether a file has the lists that its editor walks through. */
  constructor(kind: Kind, hasLists: (doc: T) => boolean = () => true) {
    this.#list = new StoredList(
      `shelf:${kind}`,
      ({ id, doc }) => typeof id === 'string' && doc.format === FORMAT && hasLists(doc),
    );
  }

  get items(): Item<T>[] {
    return this.#list.entries;
  }

  /** Whether the browser refused the last change, so that it lasts only as long as this page. */
  get unsaved(): boolean {
    return this.#list.unsaved;
  }

  get(id: string | null | undefined): T | undefined {
    return this.items.find((item) => item.id === id)?.doc;
  }

  /** A file's text, as the server takes it. */
  textOf(id: string): string | null {
    const doc = this.get(id);
    return doc ? JSON.stringify(doc) : null;
  }

  /** Keeps a copy under a name that no other has and a new id, and returns that. */
  add(doc: T): string {
    const id = [...crypto.getRandomValues(new Uint32Array(2))]
      .map((it) => it.toString(36))
      .join('');
    const others = this.#list.read().map((item) => item.doc);
    const added = { id, doc: copyOf(distinct(doc, others)) };
    this.#list.change((items) => [...items, added]);
    return id;
  }

  save(id: string, doc: T): void {
    const saved = { id, doc: copyOf(doc) };
    this.#list.change((items) => items.map((item) => (item.id === id ? saved : item)));
  }

  remove(id: string): void {
    this.#list.change((items) => items.filter((item) => item.id !== id));
  }
}

/** As a file would have it: no proxies, and no undefined values. */
export function copyOf<T>(doc: T): T {
  return JSON.parse(JSON.stringify(doc)) as T;
}

const SHELVES: { [K in Kind]: Shelf<Docs[K]> } = {
  army: new Shelf('army', ({ units }) => units.every((it) => Array.isArray(it.front))),
  position: new Shelf('position', ({ units = [] }) =>
    units.every((it) => Array.isArray(it.figures)),
  ),
  ruleset: new Shelf('ruleset'),
  scenario: new Shelf('scenario'),
};

export function shelfOf<K extends Kind>(kind: K): Shelf<Docs[K]> {
  return SHELVES[kind];
}
