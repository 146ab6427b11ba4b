import { History } from '../shelf/history.svelte';
import { same } from '../shelf/revert';
import { copyOf, shelfOf, type Shelf } from '../shelf/shelf.svelte';
import { remember } from '../storage/memory';
import { withAreas, type TableDoc } from './things';

export type SheetKind = 'position' | 'scenario';

/** A drag is judged this often, which keeps well under the server's limit on requests. */
const SAMPLE_MILLISECONDS = 80;

/** A position or a scenario being edited. Every change is kept on the shelf, and can be undone. */
export class Sheet {
  readonly kind: SheetKind;
  readonly shelf: Shelf<TableDoc>;
  /** Of the shelf; a new sheet gets one with its first change. */
  id = $state('');
  readonly #history = new History<TableDoc>();
  /** As this tab last had it, for while the shelf has none: it is new, or another tab deleted it. */
  #own: TableDoc;
  #draft = $state.raw<TableDoc | null>(null);
  #sample = $state.raw<TableDoc | null>(null);
  #sampledAt = 0;

  constructor(kind: SheetKind, doc: TableDoc, id = '') {
    [this.kind, this.shelf, this.id] = [kind, shelfOf(kind), id];
    this.#own = doc;
  }

  readonly doc: TableDoc = $derived.by(() => withAreas(this.shelf.get(this.id) ?? this.#own));

  /** With whatever is being dragged. */
  get shown(): TableDoc {
    return this.#draft ?? this.doc;
  }

  /** The same, but lagging a little behind a drag. */
  get sampled(): TableDoc {
    return this.#sample ?? this.doc;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  edit(change: (doc: TableDoc) => void): void {
    const next = this.#changed(change);
    this.preview(null);
    if (same(next, this.doc)) return;
    this.#history.note(this.doc, next);
    this.keep(next);
  }

  /** Shows a change without making it. */
  preview(change: ((doc: TableDoc) => void) | null): void {
    this.#draft = change && this.#changed(change);
    if (change && performance.now() < this.#sampledAt + SAMPLE_MILLISECONDS) return;
    [this.#sample, this.#sampledAt] = [this.#draft, performance.now()];
  }

  undo(): void {
    if (this.canUndo) this.keep(this.#history.undo(this.doc));
  }

  redo(): void {
    if (this.canRedo) this.keep(this.#history.redo(this.doc));
  }

  /** Puts it on the shelf, as the one to come back to. */
  keep(doc = this.doc): void {
    this.#own = doc;
    if (this.shelf.get(this.id)) this.shelf.save(this.id, doc);
    else this.id = this.shelf.add(doc);
    remember('free-table', `${this.kind}=${this.id}`);
  }

  #changed(change: (doc: TableDoc) => void): TableDoc {
    const doc = copyOf(this.doc);
    change(doc);
    return doc;
  }
}
