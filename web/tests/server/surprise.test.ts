import { expect, test } from 'vitest';
import { seriousFindings } from '../support/axe';
import { useGame } from '../support/game';
import { idle, PHONE } from '../support/table';
import { button, LOCALES, wordsIn } from '../support/words';

const game = useGame();

test('one press deals a table, whose number outlasts a reload, can be typed, and is played', async () => {
  const [page, t] = [await game.open('/', { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  const number = page.getByLabel(t('surprise-number'));
  await button(page, t('surprise-me')).tap();
  const dealt = await number.inputValue();
  await page.reload();
  await page.getByRole('img', { name: new RegExp(`№ ${dealt}$`) }).waitFor();

  await number.fill('1234');
  const name = 'Охота среди руин, № 1234';
  await page.getByRole('img', { name: t('surprise-table', { name }) }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, t('start-battle')).tap();
  await idle(page);
  expect(await page.locator('h1').textContent()).toBe(name);
  await page.getByText('Убить воеводу').first().waitFor();
});

test('someone who last played random moves is offered the gentlest level', async () => {
  const beforeScripts = (): void => localStorage.setItem('brick-conquest:level:1', 'random');
  const levels = (await game.open('/', { beforeScripts })).getByRole('radio');
  expect(await levels.first().isChecked()).toBe(true);
  expect(await levels.first().locator('..').innerText()).toContain(wordsIn('en')('rank-page'));
});
