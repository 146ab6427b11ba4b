import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { openEverything, saveEverything } from './support/belongings';
import { begin, follow, journeyIn, march, resign } from './support/campaign';
import { useGame } from './support/game';
import { sheetsOf } from './support/pdf';
import { playToTheEnd, pointing, press } from './support/player';
import { idle, PHONE } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('ru');
const open = (): Promise<Page> => game.open('/', { ...PHONE, locale: 'ru-RU' });
const heading = (page: Page): Promise<string> => page.locator('h1').innerText();

test('a company goes from the mill to the ending, and its chronicle tells of it', async () => {
  const page = await open();
  await begin(page, t);
  await follow(page, t('campaign-part-company'));
  await page.locator('main li input').first().fill('<b>Стёпа</b>');
  await follow(page, t('campaign-part-road'));

  await march(page, t);
  await press(page, t('deploy-for-me'));
  await playToTheEnd(page, t, pointing(page, t, 'tap'));
  await page.reload();
  await follow(page, t('back-to-campaign'));
  const [places, forks] = [[await heading(page)], [] as number[]];
  for (;;) {
    await page.locator('main h2.good, main h2.bad').waitFor();
    await idle(page);
    const { stage } = await journeyIn(page);
    if (stage.at === 'end') break;
    if (stage.at === 'defeat') await press(page, t('campaign-accept'));
    else {
      const ways = await page.locator('[aria-labelledby=fork] button').count();
      if (ways > 0) forks.push(ways);
      await page.locator('main .choice, main .lead button').last().tap();
      await idle(page);
    }
    if ((await journeyIn(page)).stage.at !== 'camp') continue;
    places.push(await heading(page));
    await march(page, t);
    await resign(page, t);
  }
  expect([new Set(places).size, places.at(-1), forks]).toEqual([8, 'Башня барона', [2, 2]]);

  await follow(page, t('campaign-read'));
  const paper = sheetsOf(await page.pdf())
    .map((it) => it.text)
    .join(' ');
  for (const words of [...places, '&lt;b&gt;Стёпа&lt;/b&gt;', 'Вы же пришли'])
    expect(paper).toContain(words);
  expect(paper).not.toContain(t('campaign-print'));
  await page
    .getByRole('link', { name: t('replay-watch') })
    .first()
    .tap();
  await page.getByRole('heading', { name: t('replay'), exact: true }).waitFor();
});

test('a result counts once through reloads, and a campaign travels with everything', async () => {
  const page = await open();
  await begin(page, t);
  await march(page, t);
  await resign(page, t);
  await press(page, t('campaign-retry'));
  await march(page, t);
  const battle = page.url();
  await resign(page, t);
  await press(page, t('campaign-accept'));
  const rewarded = await journeyIn(page);
  expect(rewarded.chronicle.map((it) => it.kept)).toEqual([false, true]);
  await page.goto(battle);
  await follow(page, t('back-to-campaign'));
  await page.reload();
  await idle(page);
  expect(await journeyIn(page)).toEqual(rewarded);

  await press(page, t('campaign-onward'));
  await march(page, t);
  await goTo(page, '/');
  await begin(page, t);
  const file = await saveEverything(page, t);

  const other = await open();
  await openEverything(other, t, file);
  await other.getByRole('link', { name: t('campaign'), exact: true }).tap();
  const fought = other.locator('section', { hasText: t('campaign-behind', { count: 1 }) });
  await fought.getByRole('link').tap();
  await follow(other, t('continue-battle'));
  await resign(other, t);
  expect(await heading(other)).toBe('Дамба');
});

test('a stored campaign goes on: a recruit is hired, and mustered in the army builder', async () => {
  const sample = new URL('../../crates/campaign/tests/samples/journey-1.json', import.meta.url);
  const page = await open();
  await page.evaluate(
    (doc) => (localStorage['brick-conquest:shelf:campaign:1'] = `[{"id":"old","doc":${doc}}]`),
    readFileSync(sample, 'utf8'),
  );
  await goTo(page, '/campaign/old');
  await idle(page);
  while ((await journeyIn(page)).stage.at !== 'camp') {
    await page.locator('main .choice, main .lead button').first().tap();
    await idle(page);
  }
  const before = await journeyIn(page);
  await page.locator('.recruit button').first().tap();
  await expect.poll(async () => (await journeyIn(page)).purse).toBe(before.purse - 13);
  await page.getByRole('link', { name: t('campaign-muster') }).tap();
  const units = async (): Promise<number> => (await journeyIn(page)).units.length;
  const mustered = await units();
  await button(page, t('muster-unit-remove')).first().tap();
  await expect.poll(units).toBe(mustered - 1);
  await follow(page, t('campaign-mustered'));
  await page.getByText(t('campaign-idle', { count: 5 })).waitFor();
});
