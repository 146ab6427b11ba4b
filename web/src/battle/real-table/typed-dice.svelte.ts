import { untrack } from 'svelte';
import type { Act } from '../../api/types';
import type { ChangeSender } from '../sender.svelte';
import { recall, remember } from '../../storage/memory';

interface Unfinished {
  /** The battle, and how far it had got. */
  moment: string;
  act: Act;
  faces: number[];
}

/** The dice typed so far for one act, which outlast a reload. Made in a component. */
export class TypedDice {
  faces = $state.raw<number[]>([]);
  readonly #sender: ChangeSender;

  constructor(sender: ChangeSender, moment: () => string) {
    this.#sender = sender;
    const unfinished = recalled();
    if (unfinished?.moment === moment()) void this.#resume(unfinished);
    let opened = false;
    $effect(() => {
      const [act, faces] = [sender.diceWanted?.act, this.faces];
      if (act) {
        remember('typed-dice', JSON.stringify({ moment: untrack(moment), act, faces }));
      } else if (opened) {
        remember('typed-dice', '');
        this.faces = [];
      }
      opened = !!act;
    });
  }

  type(face: number): void {
    const asked = this.#sender.diceWanted;
    if (!asked || this.faces.length >= asked.wanted.length || this.#sender.busy) return;
    this.faces = [...this.faces, face];
    // Whether another round begins can hang on the blows, so the engine is asked again after them.
    if ((asked.wanted[this.faces.length]?.for ?? 'round') === 'round')
      void this.#sender.send({ type: 'act', act: asked.act, dice: this.faces, auto_end: true });
  }

  erase(): void {
    this.faces = this.faces.slice(0, -1);
  }

  /** The engine is asked again, so whatever was stored is checked as if it had just been typed. */
  async #resume({ act, faces }: Unfinished): Promise<void> {
    await this.#sender.send({ type: 'act', act, dice: faces, auto_end: true });
    if (this.#sender.diceWanted) this.faces = faces;
    else remember('typed-dice', '');
  }
}

function recalled(): Unfinished | null {
  try {
    return JSON.parse(recall('typed-dice') ?? '') as Unfinished;
  } catch {
    return null;
  }
}
