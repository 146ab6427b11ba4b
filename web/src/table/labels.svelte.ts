import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { arrange, type Box, type Wanted } from './arranging';
import type { Camera } from './camera.svelte';
import type { Display } from './display';
import { offset, type Point } from './geometry';
import { scaleAt, toScreen } from './lens';
import { FIGURE_HEIGHT, piecesOf } from './pieces';

/** Finds a place over a table for each of its labels. */
export class Labels {
  readonly #camera: Camera;
  readonly #display: Display;
  readonly #wanted = new SvelteMap<object, Wanted>();
  readonly #barred = new SvelteMap<object, Box[]>();

  readonly #pieces = $derived.by(() => {
    const { scene, ghosts = [] } = this.#display;
    return [scene, ...ghosts.map((it) => it.scene)].flatMap(piecesOf);
  });

  readonly #places = $derived.by(() => {
    const places = arrange(
      [...this.#wanted.values()],
      [this.#camera.width, this.#camera.height],
      [...this.#barred.values()].flat(),
      this.#pieces.map(({ pose, half }) => this.boxOf(pose.at, half, FIGURE_HEIGHT)),
    );
    return { askers: [...this.#wanted.keys()], places };
  });

  constructor(camera: Camera, display: Display) {
    [this.#camera, this.#display] = [camera, display];
  }

  /** What a thing that stands on a spot covers of the screen. */
  boxOf(at: Point, radius = 0, height = 0): Box {
    const { lens, solid } = this.#camera;
    const level = solid ? this.#display.ground.heightAt(at) : 0;
    const half = radius * scaleAt(lens, at, level);
    const pixel = (ahead: number, up: number): Point =>
      toScreen(lens, offset({ at, facing: lens.yaw }, [0, ahead]), level + up);
    const [[x], [, bottom]] = [pixel(0, 0), pixel(-radius, 0)];
    const top = Math.min(pixel(radius, 0)[1], pixel(radius / 2, height)[1]);
    return { left: x - half, top, right: x + half, bottom };
  }

  sees({ left, top, right, bottom }: Box): boolean {
    return right >= 0 && bottom >= 0 && left <= this.#camera.width && top <= this.#camera.height;
  }

  /** Keeps a place for a label while the calling component lasts. */
  place(ask: () => Wanted | null): () => Box | null {
    enter(this.#wanted, ask);
    return () => this.#places.places[this.#places.askers.indexOf(ask)] ?? null;
  }

  /** Keeps labels off some boxes, likewise. */
  bar(boxes: () => Box[]): void {
    enter(this.#barred, boxes);
  }
}

/** In an effect, since a label that is about to go may have nothing left to ask. */
function enter<T>(entries: Map<object, T>, ask: () => T | null): void {
  $effect(() => {
    const value = ask();
    untrack(() => (value ? entries.set(ask, value) : entries.delete(ask)));
  });
  $effect(() => () => entries.delete(ask));
}

export const [getLabels, setLabels] = createContext<Labels>();
