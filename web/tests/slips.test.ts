import { expect, test } from 'vitest';
import { useGame } from './support/game';
import { log, press } from './support/player';
import { playPosition, unit } from './support/positions';
import { idle, PHONE, pixelOf, positionsOf, marksOf } from './support/table';
import { doubleTap } from './support/taps';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('en');

const units = [
  unit('Guard', 'red', [20, 12, 270], ['sword', 'sword']),
  unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']),
];

test('a double tap presses nothing new, and a control that stays the same repeats', async () => {
  const page = await game.open('/', PHONE);
  // A man who may step up keeps the activation open after the attack.
  const guard = unit('Guard', 'red', [20, 12, 270], ['sword', null, 'spear']);
  await playPosition(page, { units: [guard, units[1]] }, { real_table: true });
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

test('a double tap on Move ends no activation, and one on Skip deploys nobody', async () => {
  const page = await game.open('/', PHONE);
  await playPosition(page, { units: [unit('Guard', 'red', [18, 5, 0], ['sword']), units[1]] });
  await page.touchscreen.tap(...(await pixelOf(page, [18, 7])));
  await doubleTap(button(page, t('confirm-move')), () => idle(page));
  await idle(page);
  expect(await page.locator('.orders').innerText()).toContain(t('actions-left', { count: 1 }));

  const moving = await game.open('/', { ...PHONE, reducedMotion: 'no-preference' });
  await button(moving, t('start-battle')).tap();
  await idle(moving);
  await moving.touchscreen.tap(...(await pixelOf(moving, [18, 3])));
  await idle(moving);
  // With the timers stopped, the computer's answer is acted out until it is skipped.
  await moving.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await button(moving, t('confirm-deploy')).tap();
  await doubleTap(button(moving, t('skip')), () => button(moving, t('deploy-for-me')).waitFor());
  await moving.reload();
  await idle(moving);
  expect(await positionsOf(moving, '[data-tray][data-side=red]')).toHaveLength(1);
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
  await dialog.getByLabel(t('figure-reach')).pressSequentially('4,25');
  await dialog.getByText('4.25″').waitFor();
  await page.mouse.click(5, 5);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  expect(await dialog.getByLabel(t('figure-name')).inputValue()).toBe('Ogre');
  await button(dialog, t('dialog-discard')).click();
  await expect.poll(() => page.locator(':focus').innerText()).toBe(t('figure-new'));
});

test('a page that the browser has translated goes on changing', async () => {
  const page = await game.open();
  await playPosition(page, { units });
  const translate = (): Promise<void> =>
    page.evaluate(() => {
      for (const node of [...document.querySelectorAll(':is(header, main) :not(font, option)')])
        for (const text of [...node.childNodes]) {
          if (!(text instanceof Text) || !text.data.trim()) continue;
          const font = Object.assign(document.createElement('font'), { textContent: text.data });
          text.replaceWith(font);
        }
    });
  const words = (): Promise<string[]> => page.locator('header, .orders, .actions').allInnerTexts();
  const first = await words();

  await translate();
  expect(await words()).toEqual(first);
  await press(page, t('hold'));
  expect((await words())[0]).not.toBe(first[0]);
  await translate();
  await press(page, 'RU', 'EN', t('undo'));
  expect((await words()).map((it) => it.replace(/↶.*\s*/, ''))).toEqual(first);
});

test('at 320 px all is in reach, Escape leaves a reform, and a replay shows its own threats', async () => {
  const viewport = { width: 320, height: 640 };
  const [page, t] = [
    await game.open('/', { ...PHONE, viewport, locale: LOCALES.ru }),
    wordsIn('ru'),
  ];
  const overflowing = (): Promise<number> =>
    page
      .locator('html, header .own, .orders')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
  await page.locator('form button.start').waitFor();
  expect(await overflowing()).toBe(0);
  const guard = { ...unit('Guard', 'red', [10, 5, 0], ['sword']), name: 'Ш'.repeat(120) };
  await playPosition(page, { units: [guard, unit('Wardens', 'blue', [20, 20, 180], ['sword'])] });
  expect(await overflowing()).toBe(0);

  await press(page, t('reform'));
  await page.getByLabel(t('facing')).press('Escape');
  await button(page, t('reform')).waitFor();

  await press(page, t('turn-right'), t('confirm-turn'), t('end-activation'), t('threats'));
  const ranges = () => marksOf(page, 'threat');
  await expect.poll(ranges).toMatchObject([{ at: [10, 5] }]);
  await press(page, t('menu'), t('replay-watch'));
  await expect.poll(ranges).toMatchObject([{ at: [20, 20] }]);
});
