import { untrack } from 'svelte';
import { recall, remember, storageKey } from './memory';

type Change<T> = (entries: T[]) => T[];

const lists: StoredList<unknown>[] = [];

/**
 * A list in the browser's storage that loses nothing. Each change starts from what is stored by
 * then, since another tab may have saved. An entry that is damaged, or comes from a newer release,
 * is not shown but is written back as it was.
 */
export class StoredList<T> {
  readonly key: string;
  entries = $state.raw<T[]>([]);
  unread = $state.raw<unknown[]>([]);
  readonly #isSound: (entry: unknown) => boolean;
  /** Changes that the browser refused. They hold on this page, and are tried with the next. */
  #pending = $state.raw<Change<unknown>[]>([]);

  /** `isSound` may throw on an entry of the wrong shape. */
  constructor(key: string, isSound: (entry: T) => boolean) {
    this.key = key;
    this.#isSound = (entry) => {
      try {
        return isSound(entry as T);
      } catch {
        return false;
      }
    };
    this.load();
    lists.push(this);
  }

  /** Whether the last change will be lost with this page. */
  get unsaved(): boolean {
    return this.#pending.length > 0;
  }

  /** The entries as they are now. Unlike `entries`, reading them is no dependency of an effect. */
  read(): T[] {
    return untrack(() => this.#split().entries);
  }

  load(): void {
    untrack(() => Object.assign(this, this.#split()));
  }

  /** Returns whether the change will outlast a reload. */
  change(change: Change<T>): boolean {
    return untrack(() => {
      this.#pending = [...this.#pending, change as Change<unknown>];
      this.load();
      return this.#write([...this.entries, ...this.unread]);
    });
  }

  eraseUnread(): void {
    this.#write(this.read());
    this.load();
  }

  #write(all: unknown[]): boolean {
    const saved = remember(this.key, JSON.stringify(all));
    if (saved) this.#pending = [];
    return saved;
  }

  #split(): { entries: T[]; unread: unknown[] } {
    const all = parsed(recall(this.key) ?? '[]');
    const entries = this.#pending.reduce((it, change) => change(it), all.filter(this.#isSound));
    return { entries: entries as T[], unread: all.filter((it) => !this.#isSound(it)) };
  }
}

/** Text that is no list becomes the one unread entry of a list. */
function parsed(text: string): unknown[] {
  try {
    const value: unknown = JSON.parse(text);
    return Array.isArray(value) ? value : [text];
  } catch {
    return [text];
  }
}

/** The lists loaded so far that hold something unread. */
export function troubledLists(): StoredList<unknown>[] {
  return lists.filter(({ unread }) => unread.length > 0);
}

/** Whether a reload would lose a change to any list. */
export function anyUnsaved(): boolean {
  return lists.some(({ unsaved }) => unsaved);
}

/** Keeps every list up with what other tabs save. */
export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    for (const list of lists) if (key === null || key === storageKey(list.key)) list.load();
  });
  // A page that Back brings out of the browser's cache has heard no events meanwhile.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) for (const list of lists) list.load();
  });
}
