// A hand on a phone, which counts its presses by what they are for. A drag is one press.
import type { CDPSession, Locator, Page } from 'playwright-core';
import { distance, minus, plus } from '../../src/table/geometry';
import { idle, pixelOf, type Point } from '../../tests/support/table';

/** How deep the tabs on the table's rim are. */
const RIM_PIXELS = 30;

export class Finger {
  readonly presses: Record<string, number> = {};
  readonly #page: Page;
  readonly #devtools: CDPSession;

  constructor(page: Page, devtools: CDPSession) {
    [this.#page, this.#devtools] = [page, devtools];
  }

  async tap(why: string, target: Locator | Point): Promise<void> {
    if (Array.isArray(target)) {
      await this.#page.touchscreen.tap(...(await pixelOf(this.#page, target)));
    } else {
      const button = target.first();
      if (!(await this.#isInView(button))) this.#count('scroll');
      await button.tap();
    }
    await this.#done(why);
  }

  /** One press opens a list, and another picks from it. */
  async pick(why: string, list: Locator, value: string): Promise<void> {
    if (!(await this.#isInView(list))) this.#count('scroll');
    await list.scrollIntoViewIfNeeded();
    await list.selectOption(value);
    this.#count(why);
    await this.#done(why);
  }

  /** A second finger, which touches `facing` on the way, is a second press. */
  async drag(why: string, from: Point, to: Point, facing?: Point): Promise<void> {
    const points = facing ? [from, to, facing] : [from, to];
    const [start, end, second] = await Promise.all(points.map((it) => pixelOf(this.#page, it)));
    await this.#swipe(why, start, end, second);
  }

  async sees(...points: Point[]): Promise<boolean> {
    const [middle, half] = await this.#view();
    const pixels = await Promise.all(points.map((it) => pixelOf(this.#page, it)));
    return pixels.every((it) =>
      minus(it, middle).every(
        (off, axis) => Math.abs(off) <= half[axis] - (axis ? 0 : RIM_PIXELS / 3),
      ),
    );
  }

  /** Drags the grass, clear of some figures, until some points are in view or it goes no farther. */
  async show(points: Point[], figures: Point[]): Promise<void> {
    for (let pans = 0; pans < 2 && !(await this.sees(...points)); pans++) {
      const [middle, half] = await this.#view();
      const centre = points.reduce(plus).map((it) => it / points.length) as Point;
      const by = minus(middle, await pixelOf(this.#page, centre));
      const room = half.map((it) => it - 2 * RIM_PIXELS);
      const taken = await Promise.all(figures.map((it) => pixelOf(this.#page, it)));
      const starts = [0, -0.5, 0.5, -1, 1].map((it) =>
        plus(middle, [-Math.sign(by[0]) * room[0], it * room[1]]),
      );
      const clearance = (at: Point): number => Math.min(...taken.map((it) => distance(it, at)));
      const from = starts.reduce((best, it) => (clearance(it) > clearance(best) ? it : best));
      const most = 2 * room[0] + RIM_PIXELS;
      await this.#swipe('pan', from, plus(from, [Math.max(-most, Math.min(by[0], most)), by[1]]));
    }
  }

  /** The middle of the table's part of the screen, and half its size. */
  async #view(): Promise<[Point, Point]> {
    const box = await this.#page.locator('#table').boundingBox();
    if (!box) throw new Error('The table is not on screen');
    const half: Point = [box.width / 2, box.height / 2];
    return [plus([box.x, box.y], half), half];
  }

  #isInView(target: Locator): Promise<boolean> {
    return target.evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  async #swipe(why: string, from: Point, to: Point, second?: Point): Promise<void> {
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
      this.#devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await touch('touchStart', from);
    // A short drag has to overshoot, or it would be a tap.
    if (distance(from, to) < 20) await touch('touchMove', plus(from, [0, 20]));
    await touch('touchMove', to);
    if (second) {
      await touch('touchStart', to, second);
      this.#count('second finger');
    }
    await idle(this.#page);
    await touch('touchEnd');
    await this.#done(why);
  }

  #count(why: string): void {
    this.presses[why] = (this.presses[why] ?? 0) + 1;
  }

  async #done(why: string): Promise<void> {
    this.#count(why);
    await this.#page.evaluate(() => new Promise(requestAnimationFrame));
    await idle(this.#page);
  }
}
