import { expect, test } from 'vitest';
import { battleOf } from './support/addresses';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { log, press } from './support/player';
import { playPosition, unit } from './support/positions';
import { sample } from './support/samples';
import { clickTable, dragOnTable, idle, PHONE, positionsOf } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

const units = [
  unit('Guard', 'red', [20, 12, 270], ['sword', 'sword']),
  unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']),
];

test('typed dice outlast a slip and a reload, and the round’s die is asked for too', async () => {
  const [page, t] = [await game.open('/', { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  // With one man in reach, the targets do not hang on the computer's taste.
  const wardens = unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword']);
  const rules = 'format = 1\nbattle.underdog_first = false';
  await playPosition(page, { units: [units[0], wardens] }, { real_table: true, rules });
  await press(page, t('roll'), '4', t('erase-die'), '2');
  // What the reload opens is what the first release stored.
  const typed = await page.evaluate(() => localStorage.getItem('brick-conquest:typed-dice:1'));
  expect(typed?.replace(await battleOf(page), 'BATTLE')).toBe(sample('typed-dice-1.txt'));
  await page.reload();
  await page.getByRole('dialog').getByRole('img', { name: '2' }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, '3');
  const rolled = page.getByRole('log').getByRole('img');
  expect(await rolled.getAttribute('aria-label')).toBe(t('dice-rolled', { faces: '2, 3' }));
  expect(await log(page)).toContain('1 попадание');

  await press(page, t('undo'), t('roll'), '1', '2');
  expect(await rolled.getAttribute('aria-label')).toBe(t('dice-rolled', { faces: '1, 2' }));

  await press(page, t('hold'));
  expect(await page.getByRole('dialog').innerText()).toContain('Кто начинает раунд 2');
  await page.keyboard.press('Alt+Digit1');
  await page.keyboard.press('Digit5');
  await expect.poll(() => log(page)).toContain('Раунд 2');
  expect(await page.locator('.prompt').getAttribute('data-turn')).toBe('blue');
});

test('either side’s positions and wounds are corrected, and the log marks it', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  await playPosition(page, { units }, { real_table: true });
  const blueTray = async (): Promise<number[]> =>
    (await positionsOf(page, '[data-tray][data-side=blue]'))[0].map(Math.round);
  await press(page, t('correct'));

  await dragOnTable(page, [18.5, 12.5], [12.5, 15.5]);
  await expect.poll(blueTray).toEqual([12, 15]);
  await idle(page);
  const east = page.getByLabel(t('correct-x'));
  await east.fill('21/2');
  await press(page, t('correct-put'));
  expect(await page.getByRole('alert').innerText()).toBe(t('number-fraction'));
  await east.clear();
  await east.pressSequentially('11 1/2');
  await press(page, t('correct-put'));
  expect(await east.inputValue()).toBe('11.5');
  await east.fill('12');
  await press(page, t('correct-put'));
  await east.fill('19');
  await page.getByLabel(t('correct-y')).fill('12');
  await press(page, t('correct-put'));
  expect(await page.getByRole('alert').innerText()).toMatch(/Guard.*R2/s);
  expect(await blueTray()).toEqual([12, 15]);

  await press(page, '1');
  await page.getByLabel(t('correct-alone')).check();
  await clickTable(page, [12, 18]);
  await press(page, t('correct-box', { place: t('at-rear-left') }));
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, t('correct-dead'), t('correct-done'));

  expect(await page.locator('.tone-correction').count()).toBe(7);
  expect(await log(page)).toMatch(/has 1 wound left.*is moved.*takes a place.*is slain/s);
  await page.reload();
  await idle(page);
  expect(await positionsOf(page, '[data-figure][data-side=blue]')).toHaveLength(3);
  expect(await button(page, t('hold')).isEnabled()).toBe(true);

  await press(page, t('correct'));
  await page.getByText(t('correct-lost')).click();
  await page.getByRole('button', { name: /· Wardens/ }).click();
  await expect.poll(() => log(page)).toMatch(/of Wardens is back.*taken back/s);
  await idle(page);
  expect(await positionsOf(page, '[data-figure][data-side=blue]')).toHaveLength(4);
});
