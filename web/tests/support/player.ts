// A simple player who knows only what is on screen: he rolls when he can, charges when he can,
// and otherwise marches on the middle of the table.
import type { Locator, Page } from 'playwright-core';
import { idle, pixelOf, type Point } from './table';
import { button, type Words } from './words';

/** Clicks the buttons with these names in turn, each once the battle has answered the last. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, name).click();
    await idle(page);
  }
}

export const log = (page: Page): Promise<string> => page.getByRole('log').innerText();

/** Opens the log's last line with some words, and gives the badge of its rule. */
export async function ruleBehind(page: Page, words: string | RegExp): Promise<Locator> {
  const line = page.getByRole('log').locator('details').filter({ hasText: words }).last();
  await line.locator('summary').click();
  return line.getByRole('button');
}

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
  const use = (target: Locator): Promise<void> => target.first()[by]();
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
    press: (message) => use(button(page.locator('.actions'), t(message))),
    selectUnit: () =>
      use(
        page
          .locator('.orders')
          .getByRole('group', { name: t('ready-units') })
          .getByRole('button'),
      ),
    draftCharge: () => use(page.locator(CHARGES)),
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

/** What the player sees once the battle waits for him. One look costs less than ten questions. */
async function look(page: Page, t: Words) {
  await idle(page);
  const { buttons, ...rest } = await page.evaluate((charges) => {
    const shown = (selector: string): HTMLElement[] =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => it.checkVisibility());
    return {
      buttons: shown('.actions button').map((it) => ({
        name: it.innerText.trim(),
        enabled: it.matches(':enabled'),
      })),
      red: shown('.prompt[data-turn=red]').length > 0,
      charges: shown(charges).length > 0,
      marches: shown('#table [data-kind=reach], #table[data-lens]').length > 0,
    };
  }, CHARGES);
  const named = (message: string) => buttons.find(({ name }) => name === t(message));
  const can = (message: string): boolean => named(message)?.enabled ?? false;
  return { ...rest, can, finish: named('hold') ? 'hold' : 'end-activation' };
}

/** Gives the next order of whichever side this page commands. */
export async function giveOrder(page: Page, t: Words, hands: Hands, deeds: Deeds): Promise<void> {
  let seen = await look(page, t);
  if (seen.can('roll')) {
    deeds.rolls++;
    return hands.press('roll');
  }
  const arrival = ['bring-on', 'confirm-deploy'].find(seen.can);
  if (arrival) return hands.press(arrival);
  if (!seen.can(seen.finish)) return hands.selectUnit();
  if (seen.charges) await hands.draftCharge();
  else if (seen.marches) await hands.draftMarch(seen.red);
  seen = await look(page, t);
  if (seen.can('confirm-move')) {
    deeds.moves++;
    return hands.press('confirm-move');
  }
  if (seen.can('cancel')) {
    await hands.press('cancel');
    seen = await look(page, t);
  }
  // The march may have landed on somebody and selected him instead.
  if (!seen.can(seen.finish)) {
    await hands.selectUnit();
    seen = await look(page, t);
  }
  await hands.press(seen.finish);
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
