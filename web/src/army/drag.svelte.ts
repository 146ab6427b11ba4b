import type { Editor, Held } from './editor.svelte';
import type { Slot } from './places';

/** In pixels. A press that strays less than this is a click. */
const SLACK = 8;

/** Carries a figure under a mouse or a finger, to a slot or back to the palette. */
export class Drag {
  carried = $state.raw<(Held & { x: number; y: number; over: Slot | undefined }) | null>(null);
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  begin(down: PointerEvent, held: Held): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const listening = new AbortController();
    const on = (type: `pointer${'move' | 'up' | 'cancel'}`, act: (it: PointerEvent) => void) =>
      addEventListener(type, (it) => it.pointerId === down.pointerId && act(it), listening);
    const end = (): void => {
      listening.abort();
      this.carried = null;
    };
    on('pointermove', ({ clientX: x, clientY: y }) => {
      if (!this.carried && Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
      const slot = under(x, y, '[data-slot]')?.dataset.slot;
      this.carried = { ...held, x, y, over: slot ? (JSON.parse(slot) as Slot) : undefined };
    });
    on('pointercancel', end);
    on('pointerup', () => {
      const carried = this.carried;
      end();
      if (!carried) return;
      if (carried.over) this.#editor.drop(held, carried.over);
      else if (held.from && under(carried.x, carried.y, '#palette'))
        this.#editor.dismiss(held.from);
    });
  }
}

function under(x: number, y: number, selector: string): HTMLElement | null | undefined {
  return document.elementFromPoint(x, y)?.closest(selector);
}
