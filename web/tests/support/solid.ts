import type { Page } from 'playwright-core';
import type { Lens } from '../../src/table/lens';
import type { Point } from './table';

/** What a page has asked of its graphics card, frame by frame. */
export interface Frame {
  calls: number;
  triangles: number;
  /** The script of all the callbacks of that frame, with what they set off. */
  ms: number;
}

/** Runs before a page's scripts, and counts at WebGL's own door. */
export function countFrames(): void {
  const [frames, gl] = [new Map<number, Frame>(), WebGL2RenderingContext.prototype];
  let now: Frame = { calls: 0, triangles: 0, ms: 0 };
  const count = (
    name: 'drawArrays' | 'drawElements' | 'drawArraysInstanced' | 'drawElementsInstanced',
    corners: number,
    copies: number,
  ): void => {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...args: number[]) {
      now.calls++;
      now.triangles += (args[corners] / 3) * (args[copies] ?? 1);
      if ('drawsNothing' in window) args[corners] = 0;
      Reflect.apply(draw, this, args);
    };
  };
  count('drawArrays', 2, 3);
  count('drawArraysInstanced', 2, 3);
  count('drawElements', 1, 4);
  count('drawElementsInstanced', 1, 4);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const frame = (now = frames.get(time) ?? { calls: 0, triangles: 0, ms: 0 });
      frames.set(time, frame);
      const began = performance.now();
      callback(time);
      queueMicrotask(() => (frame.ms += performance.now() - began));
    });
  const takeFrames = (): Frame[] => {
    const drawn = [...frames.values()].filter((it) => it.calls > 0);
    frames.clear();
    return drawn;
  };
  Object.assign(window, { takeFrames });
}

/** From now on each call is made with no triangles, so that drawing in software does not take the script's cores. */
export function drawNothing(page: Page): Promise<void> {
  return page.evaluate(() => void Object.assign(window, { drawsNothing: true }));
}

/** Waits for so many turns of the page's drawing. */
export function painted(page: Page, turns = 2): Promise<void> {
  return page.evaluate(async (turns) => {
    while (turns-- > 0) await new Promise(requestAnimationFrame);
  }, turns);
}

/** The frames that were drawn since this was last asked. */
export async function framesOf(page: Page): Promise<Frame[]> {
  await painted(page);
  return page.evaluate(() => (window as unknown as { takeFrames(): Frame[] }).takeFrames());
}

export async function lensOf(page: Page): Promise<Lens> {
  return JSON.parse((await page.locator('#table[data-lens]').getAttribute('data-lens')) ?? '');
}

/** The mean red, green and blue of a square of a PNG. */
export function colourIn(page: Page, png: Buffer, [x, y]: Point, side: number): Promise<number[]> {
  return page.evaluate(
    async ([bytes, x, y, side]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${bytes}` });
      await image.decode();
      const pen = new OffscreenCanvas(side, side).getContext(
        '2d',
      ) as OffscreenCanvasRenderingContext2D;
      pen.drawImage(image, Math.round(side / 2 - x), Math.round(side / 2 - y));
      const { data } = pen.getImageData(0, 0, side, side);
      return [0, 1, 2].map(
        (channel) =>
          data.filter((_, at) => at % 4 === channel).reduce((sum, it) => sum + it, 0) / side ** 2,
      );
    },
    [png.toString('base64'), x, y, side] as const,
  );
}

/** Whether something blue is on screen at a pixel. */
export async function isBlueAt(page: Page, pixel: Point): Promise<boolean> {
  await painted(page);
  const [red, , blue] = await colourIn(page, await page.screenshot(), pixel, 4);
  return blue > red + 25;
}
