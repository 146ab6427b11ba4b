// A simple player who knows only what is on screen: he rolls when he can, charges when he can,
// and otherwise marches on the middle of the table.
import type { Locator, Page } from 'playwright-core';
import { idle, pixelOf, type Point } from './table';
import { button, type Words } from './words';

/** One way of giving orders. Each step that drafts an order leaves it pinned. */
export interface Hands {
  /** Presses one of the buttons that commit, named by its message. */
  press(message: string): Promise<void>;
  selectUnit(): Promise<void>;
  draftCharge(): Promise<void>;
  draftMarch(north: boolean): Promise<void>;
}

const CHARGES = 'button.charge';

/** Hands that point: with a mouse, or with one finger. */
export function pointing(page: Page, t: Words, by: 'click' | 'tap'): Hands {
  const press = (target: Locator): Promise<void> => target.first()[by]();
  const pressTable = async (point: Point): Promise<void> => {
    const [x, y] = await pixelOf(page, point);
    const box = await page.locator('#table').boundingBox();
    if (!box) throw new Error('The table is not on screen');
    const within = (at: number, from: number, size: number): number =>
      Math.max(from + 60, Math.min(at, from + size - 60));
    const pixel: Point = [within(x, box.x, box.width), within(y, box.y, box.height)];
    await (by === 'tap' ? page.touchscreen.tap(...pixel) : page.mouse.click(...pixel));
  };
  let marches = 0;
  return {
    press: (message) => press(button(page, t(message))),
    selectUnit: () =>
      press(page.getByRole('group', { name: t('ready-units') }).getByRole('button')),
    draftCharge: () => press(page.locator(CHARGES)),
    draftMarch: (north) => pressTable([15 + ((marches++ * 3.7) % 15), north ? 13.5 : 10.5]),
  };
}

/** Hands on a keyboard with a Russian layout: the letters differ, and only the keys' places agree. */
export async function typing(page: Page): Promise<Hands> {
  const devtools = await page.context().newCDPSession(page);
  const russian = async (code: string, key: string): Promise<void> => {
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  };
  return {
    async press(message) {
      if (message === 'hold' || message === 'end-activation') await russian('KeyF', 'а');
      else await page.keyboard.press(message === 'cancel' ? 'Escape' : 'Enter');
    },
    selectUnit: () => russian('KeyN', 'т'),
    draftCharge: () => russian('KeyC', 'с'),
    async draftMarch(north) {
      for (let step = 0; step < 6; step++)
        await page.keyboard.press(north ? 'ArrowUp' : 'ArrowDown');
    },
  };
}

/** Whether the player has done these things, for a test to hold him to. */
export interface Deeds {
  moves: number;
  rolls: number;
}

/** Gives the next order of whichever side this page commands. */
export async function giveOrder(page: Page, t: Words, hands: Hands, deeds: Deeds): Promise<void> {
  const shows = (message: string): Promise<boolean> => button(page, t(message)).isVisible();
  if (await shows('roll')) {
    deeds.rolls++;
    return hands.press('roll');
  }
  const finish = (await shows('hold')) ? 'hold' : 'end-activation';
  if (await button(page, t(finish)).isDisabled()) return hands.selectUnit();
  const red = (await page.locator('.prompt').getAttribute('data-turn')) === 'red';
  if (await page.locator(CHARGES).first().isVisible()) await hands.draftCharge();
  else if (await page.locator('#table .reach').count()) await hands.draftMarch(red);
  await idle(page);
  if (await shows('cancel')) {
    if ((await shows('confirm-move')) && (await button(page, t('confirm-move')).isEnabled())) {
      deeds.moves++;
      return hands.press('confirm-move');
    }
    await hands.press('cancel');
    await idle(page);
  }
  // The march may have landed on somebody and selected him instead.
  if (
    await button(page, t('hold'))
      .or(button(page, t('end-activation')))
      .isDisabled()
  ) {
    await hands.selectUnit();
    await idle(page);
  }
  await hands.press((await shows('hold')) ? 'hold' : 'end-activation');
}

/** Plays from the end of deployment until the result is shown. */
export async function playToTheEnd(page: Page, t: Words, hands: Hands): Promise<Deeds> {
  const deeds = { moves: 0, rolls: 0 };
  for (let orders = 0; orders < 600; orders++) {
    await idle(page);
    if (await page.locator('#result').isVisible()) return deeds;
    await giveOrder(page, t, hands, deeds);
  }
  throw new Error('The battle did not end');
}
