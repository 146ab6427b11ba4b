import type { BrowserContext, Locator } from 'playwright-core';

/**
 * The page tells a double tap by its pace, and a test's pace depends on the machine. So presses get
 * a clock of their own: each comes a second after the last, except inside `doubleTap`.
 */
export async function paceTaps(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    let now = 0;
    const advance = (): void => void (now += 'hurried' in document.body.dataset ? 100 : 1000);
    addEventListener('pointerdown', advance, { capture: true });
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => now });
  });
}

/** Presses twice where the target is. `between` waits for what the first press brings. */
export async function doubleTap(
  target: Locator,
  between: () => Promise<unknown>,
  by: 'click' | 'tap' = 'tap',
): Promise<void> {
  const page = target.page();
  await target[by]({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error('Nothing to press');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const press = (off: number): Promise<void> =>
    by === 'tap' ? page.touchscreen.tap(x + off, y) : page.mouse.click(x + off, y);
  await press(0);
  await between();
  await page.evaluate(() => document.body.toggleAttribute('data-hurried'));
  await press(3);
  await page.evaluate(() => document.body.toggleAttribute('data-hurried'));
}
