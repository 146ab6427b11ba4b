import { expect, test } from 'vitest';
import { useGame } from './support/game';
import { log } from './support/player';
import { playPosition, unit } from './support/positions';
import { idle, PHONE, pixelOf } from './support/table';
import { doubleTap } from './support/taps';
import { button, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('en');

const units = [
  unit('Guard', 'red', [20, 12, 270], ['sword', 'sword']),
  unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']),
];

test('a double tap presses nothing new, and a control that stays the same repeats', async () => {
  const page = await game.open('/', PHONE);
  await playPosition(page, { units }, { real_table: true });
  const dialog = page.getByRole('dialog');
  const twice = async (name: string): Promise<void> => {
    await doubleTap(button(page, name), () => idle(page));
    await idle(page);
  };
  const inch = async (): Promise<number> =>
    (await pixelOf(page, [19, 12]))[0] - (await pixelOf(page, [18, 12]))[0];

  const before = await inch();
  await twice(t('zoom-in'));
  await expect.poll(inch).toBeCloseTo(before * 1.4 ** 2, 0);

  await twice(t('roll'));
  await twice('1');
  await expect.poll(() => log(page)).toContain('Guard');
  await button(page, t('end-activation')).tap();
  await idle(page);
  await twice(t('undo'));
  expect(await button(page, t('undo')).isDisabled()).toBe(true);

  await twice(t('correct'));
  await twice(t('correct-done'));
  expect(await button(page, t('correct')).isVisible()).toBe(true);

  await twice(t('menu'));
  await twice(t('resign'));
  await button(dialog, t('resign-sure')).tap();
  await page.locator('#result').waitFor();

  await page.getByRole('link', { name: t('home-link') }).tap();
  await doubleTap(button(page, t('delete')).first(), () => dialog.waitFor());
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator(':focus').innerText()).toBe(t('delete'));
});

test('a press outside a dialog, or Escape, keeps what was typed in it', async () => {
  const page = await game.open('/workshop/rules');
  const dialog = page.getByRole('dialog');
  const opener = button(page, t('figure-new'));
  await opener.click();
  await page.mouse.click(5, 5);
  await dialog.waitFor({ state: 'detached' });

  await opener.click();
  await dialog.getByLabel(t('figure-name')).fill('Ogre');
  await page.mouse.click(5, 5);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  expect(await dialog.getByLabel(t('figure-name')).inputValue()).toBe('Ogre');
  await button(dialog, t('dialog-discard')).click();
  await expect.poll(() => page.locator(':focus').innerText()).toBe(t('figure-new'));
});
