import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { pick, windows1251 } from './support/files';
import { useGame } from './support/game';
import { PHONE } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

test('a file in an old encoding costs one press, and a Unicode one none', async () => {
  const [page, t] = [await game.open('/workshop/rules', PHONE), wordsIn('en')];
  const called = (name: string) => `format = 1\nname = "${name}"\n`;
  const name = () => page.getByLabel(t('figure-name')).inputValue();

  await pick(page, t('edition-open'), 'old.toml', Buffer.from(called('Wächter'), 'latin1'));
  await page.getByRole('button', { name: 'Wдchter windows-1251' }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Wächter' }).tap();
  await expect.poll(name).toBe('Wächter');

  await pick(page, t('edition-open'), 'new.toml', Buffer.from(`\ufeff${called('Бес')}`, 'utf16le'));
  await expect.poll(name).toBe('Бес');
});

test('another game’s table is matched, previewed and imported by touch', async () => {
  const page = await game.open('/workshop/rules', { locale: LOCALES.ru, ...PHONE });
  const [t, dialog] = [wordsIn('ru'), page.getByRole('dialog')];
  const table = [
    'Лесная рать, том 2',
    'Воин;Шаг;Броня;Дух;Монеты',
    'Пехота;;;;',
    'Леший;2 1/2;5+;7;21',
    'Тролль;3;4+;9;40',
    'Вожак;к6;3+;9;30',
    'Итого;;;;91',
  ];
  await pick(page, t('ruleset-import'), 'рать.csv', windows1251(table.join('\r\n')));
  await dialog.getByText('windows-1251').waitFor();
  await dialog.getByRole('button', { name: 'Леший' }).tap();
  await dialog.getByText(t('sheet-nameless')).waitFor();
  expect(await button(page, t('sheet-faulty')).isDisabled()).toBe(true);

  const matches = { Воин: 'name', Шаг: 'speed', Броня: 'defence', Монеты: 'points' };
  for (const [heading, path] of Object.entries(matches)) {
    await dialog
      .locator('label', { has: page.locator(`b:text-is("${heading}")`) })
      .selectOption(path);
  }
  await dialog.getByText('В поле «Шаг» записано "к6"').waitFor();
  await button(page, t('sheet-skip', { count: 1 })).tap();
  await dialog.getByText('«Вожак» пропущена').waitFor();
  const shown = await dialog.innerText();
  for (const passed of [t('sheet-columns', { read: 4, count: 5 }), '«Пехота»', '«Итого»'])
    expect(shown).toContain(passed);
  expect(shown).toMatch(/Тролль\s+Скорость, ″: 4 →\s+3/);
  expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await button(page, t('sheet-apply', { count: 2 })).tap();
  await page.getByRole('row', { name: 'Леший' }).getByText('2,5″').waitFor();
  expect(await page.getByRole('row', { name: 'Тролль' }).innerText()).toContain('чудовище');
  expect(await page.getByRole('row', { name: /Вожак|Пехота|Итого/ }).count()).toBe(0);
});
