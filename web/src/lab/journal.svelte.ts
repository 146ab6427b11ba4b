import { amendAddress } from '../address';
import { post } from '../api/http';
import { LAB_PATH } from '../paths';
import { router } from '../router.svelte';
import { StoredList } from '../storage/list.svelte';
import { KINDS, type Question } from './question';
import { MOST_RECENT } from './recent';
import { requestOf } from './request';
import { Study } from './study.svelte';

export interface Entry {
  id: string;
  question: Question;
  /** Unix milliseconds. */
  started: number;
  over: boolean;
}

export function isSound({ id, question }: Entry): boolean {
  const { kind, armies, bots, changes, entrants, levels, sweep } = question;
  const lists = [armies, bots, changes, entrants, levels];
  return !!id && KINDS.includes(kind) && lists.every(Array.isArray) && !!sweep.key;
}

/** The studies that this browser began, latest first. */
class Journal {
  readonly #list = new StoredList('lab-journal', isSound);
  readonly #studies: Record<string, Study> = Object.create(null) as Record<string, Study>;
  #starting: Promise<void> | null = null;

  constructor() {
    // A study goes on only while somebody asks about it.
    for (const { id, over } of this.entries) if (!over) this.study(id);
  }

  get entries(): Entry[] {
    return this.#list.entries;
  }

  entry(id: string | null): Entry | undefined {
    return this.entries.find((it) => it.id === id);
  }

  study(id: string): Study {
    const end = (it: Entry): Entry => (it.id === id ? { ...it, over: true } : it);
    return (this.#studies[id] ??= new Study(id, () => this.#list.change((all) => all.map(end))));
  }

  /** Adds studies that were begun elsewhere, while there is room, and says how many. */
  adopt(entries: Entry[]): number {
    const own = this.#list.read();
    const all = [...own, ...entries];
    const others = entries.filter((entry) => all.find(({ id }) => id === entry.id) === entry);
    const added = others.slice(0, Math.max(0, MOST_RECENT - own.length));
    const latestFirst = (a: Entry, b: Entry): number => b.started - a.started;
    const ended = added.map((it) => ({ ...it, over: true }));
    if (added.length > 0) this.#list.change((now) => [...now, ...ended].sort(latestFirst));
    return added.length;
  }

  /** Begins a study and goes to it. An impatient second press begins no second one. */
  start(question: Question): Promise<void> {
    this.#starting ??= post<{ id: string }>('studies', requestOf(question))
      .then(({ id }) => {
        const entry = { id, question, started: Date.now(), over: false };
        this.#list.change((all) => [entry, ...all].slice(0, MOST_RECENT));
        // Back should find the form as it was sent.
        if (router.path === LAB_PATH) amendAddress({ search: `?study=${id}` });
        router.go(`${LAB_PATH}/${id}`);
      })
      .finally(() => (this.#starting = null));
    return this.#starting;
  }
}

export const journal = new Journal();
