import { revert, same } from './revert';

interface Change<T> {
  before: T;
  after: T;
  field?: string | undefined;
}

const MOST_UNDONE = 200;

/** The changes that this tab has made to a file. Undoing one leaves what other tabs did. */
export class History<T> {
  #past = $state.raw<Change<T>[]>([]);
  #future = $state.raw<Change<T>[]>([]);

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keystrokes in one `field` are undone together. */
  note(before: T, after: T, field?: string): void {
    const last = this.#past.at(-1);
    const goesOn = field && field === last?.field && !this.canRedo && same(last.after, before);
    this.#past = goesOn
      ? this.#past.with(-1, { ...last, after })
      : [...this.#past, { before, after, field }].slice(-MOST_UNDONE);
    this.#future = [];
  }

  /** Takes the file as it is now, and gives what it is to become. */
  undo(now: T): T {
    const [doc, past, future] = move(now, this.#past, this.#future);
    [this.#past, this.#future] = [past, future];
    return doc;
  }

  redo(now: T): T {
    const [doc, future, past] = move(now, this.#future, this.#past);
    [this.#past, this.#future] = [past, future];
    return doc;
  }
}

/** Reverts the last change of one list. That is a change too, and goes on the other. */
function move<T>(now: T, from: Change<T>[], to: Change<T>[]): [T, Change<T>[], Change<T>[]] {
  const last = from.at(-1);
  if (!last) return [now, from, to];
  const doc = revert(now, last.before, last.after);
  return [doc, from.slice(0, -1), [...to, { before: now, after: doc }]];
}
