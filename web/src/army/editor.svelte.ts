import type { ArmyDoc } from '../shelf/docs';
import { History } from '../shelf/history.svelte';
import { shelfOf } from '../shelf/shelf.svelte';
import { idOf, move, occupant, put, slotOf, type Slot } from './places';

export const armies = shelfOf('army');

/** A figure in hand: from the palette, or lifted from a slot. */
export interface Held {
  key: string;
  from?: Slot;
}

/** Where an army is kept. */
interface Store {
  get(): ArmyDoc | undefined;
  save(army: ArmyDoc): void;
  /** Whether its own profiles are particular men: the only ones to choose from, each for one place. */
  isCompany?: boolean;
}

/** One army as it is edited. Every change is saved at once, and can be undone. */
export class Editor {
  readonly store: Store;
  held = $state.raw<Held | null>(null);
  /** An empty slot that was pressed first, and waits for a figure. */
  waiting = $state.raw<Slot | null>(null);
  readonly #history = new History<ArmyDoc>();

  constructor(store: Store) {
    this.store = store;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** Keystrokes in one `field` are undone together. */
  change(edit: (army: ArmyDoc) => void, field?: string): void {
    const before = this.store.get();
    if (!before) return;
    const army = structuredClone(before);
    edit(army);
    this.#history.note(before, army, field);
    this.store.save(army);
    this.release();
  }

  undo(): void {
    const army = this.store.get();
    if (army) this.store.save(this.#history.undo(army));
    this.release();
  }

  release(): void {
    this.held = this.waiting = null;
  }

  /** A press on the palette. */
  choose(key: string): void {
    if (this.waiting) this.drop({ key }, this.waiting);
    else this.held = this.held?.key === key && !this.held.from ? null : { key };
  }

  /** A press on a place or a post. */
  press(slot: Slot): void {
    const key = occupant(this.store.get()?.units[slot.unit], slot);
    if (this.isChosen(slot)) this.release();
    else if (this.held) this.drop(this.held, slot);
    else if (key === undefined) this.waiting = slot;
    else [this.held, this.waiting] = [{ key, from: slot }, null];
  }

  isChosen(slot: Slot): boolean {
    const chosen = this.waiting ?? this.held?.from;
    return chosen !== undefined && idOf(chosen) === idOf(slot);
  }

  drop({ key, from: lifted }: Held, to: Slot): void {
    const army = this.store.get();
    const from = lifted ?? (army && this.store.isCompany ? slotOf(army, key) : undefined);
    if (from && idOf(from) === idOf(to)) this.release();
    else this.change((army) => (from ? move(army, from, to) : put(army, to, key)));
  }

  dismiss(slot: Slot): void {
    this.change((army) => put(army, slot, undefined));
  }
}
