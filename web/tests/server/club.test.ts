import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useGame } from '../support/game';
import { expectAccessible } from '../support/online';
import { PHONE } from '../support/table';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

const TYPED = ['Ann', 'ann', '<b>Bob</b>', '=Cat', 'Dan'];
const NAMES = ['Ann', 'ann (2)', '<b>Bob</b>', '=Cat', 'Dan'];

/** Red's name and blue's, at each table of a round. */
async function tablesOf(page: Page, round: number): Promise<string[][]> {
  const tables = page.locator(`[data-round="${round}"] .versus`);
  await tables.first().waitFor();
  return tables.evaluateAll((all) =>
    all.map((it) =>
      [...it.querySelectorAll(':scope > span')].map((who) =>
        who.textContent.replace('★', '').trim(),
      ),
    ),
  );
}

async function pointsOn(page: Page): Promise<Record<string, number>> {
  const rows = await page.locator('tbody tr').allInnerTexts();
  const cells = rows.map((it) => it.split('\t'));
  return Object.fromEntries(
    cells.map(([, name, points]) => [name.replace(t('club-dropped'), '').trim(), +points]),
  );
}

async function enterResult(
  desk: Page,
  round: number,
  table: number,
  score: number[],
): Promise<void> {
  await button(desk.locator(`[data-round="${round}"]`), t('club-result'))
    .nth(table)
    .click();
  for (const [side, points] of score.entries())
    await desk.getByRole('dialog').getByRole('textbox').nth(side).fill(`${points}`);
  await button(desk, t('club-save')).click();
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
}

test('five players play three rounds, through a drop-out, a dead phone and a kill', async () => {
  const desk = await game.open(game.ownerUrl);
  await desk.getByRole('link', { name: t('door-club') }).click();
  await desk.getByLabel(t('clocks')).selectOption({ label: t('clocks-each', { minutes: 20 }) });
  await button(desk, t('club-create')).click();
  await button(desk, t('door-open')).click();
  await button(desk, t('door-shut')).waitFor();
  const linkIn = async (label: string): Promise<string> =>
    (await desk.getByRole('textbox', { name: label }).inputValue()).replace(/^.*?\/club/, '/club');
  const link = await linkIn(t('club-link'));

  const phones: Record<string, Page> = {};
  for (const [index, typed] of TYPED.entries()) {
    const phone = (phones[NAMES[index]] = await game.open(link, PHONE));
    await phone.getByLabel(t('your-name')).fill(typed);
    await phone.getByLabel(t('your-army')).selectOption({ index });
    if (index === 0) {
      const file = {
        name: 'mine.toml',
        mimeType: 'text/plain',
        buffer: Buffer.from(
          'format = 1\nname = "Mine"\nunits = [{ front = ["spearman", "archer"] }]',
        ),
      };
      await phone.locator('input[type=file]').setInputFiles(file);
      await phone.getByText(file.name).waitFor();
      await expectAccessible(phone);
    }
    await button(phone, t('club-enter')).tap();
    await phone.getByText(t('club-you-wait')).waitFor();
  }
  await desk.getByText('Mine').waitFor();
  const screen = await game.open(`${link}/screen`);
  await screen.getByText(t('club-players', { count: 5 })).waitFor();

  const points = Object.fromEntries(NAMES.map((it) => [it, 0]));
  const met: string[] = [];
  /** Pairs a round, and sees each phone taken to its own battle. */
  async function pair(round: number, present: string[]): Promise<string[][]> {
    await button(desk, t('club-pair', { round })).click();
    const tables = await tablesOf(desk, round);
    for (const pair of tables) {
      met.push(pair.toSorted().join());
      for (const name of pair)
        for (const [index, side] of ['red', 'blue'].entries())
          await phones[name]
            .locator(`.score .${side}`)
            .getByText(`${pair[index]} · `)
            .first()
            .waitFor({ state: 'attached' });
    }
    for (const bye of present.filter((it) => !tables.flat().includes(it))) points[bye] += 3;
    return tables;
  }
  async function resign([loser, winner]: string[]): Promise<void> {
    for (const it of ['menu', 'resign', 'resign-sure']) await button(phones[loser], t(it)).tap();
    await phones[winner].getByRole('heading', { name: t('result-won') }).waitFor();
    points[winner] += 3;
  }

  const first = await pair(1, NAMES);
  for (const name of first[0]) await button(phones[name], t('deploy-for-me')).tap();
  await screen
    .locator('[data-table="1"]')
    .getByText(`${t('round')} 1/`)
    .waitFor();
  expect(await screen.locator('[data-table="1"] [data-tray]').count()).toBeGreaterThan(4);
  await resign(first[0]);
  await enterResult(desk, 1, 1, [7, 3]);
  points[first[1][0]] += 3;
  await phones[first[1][0]].getByText(t('event-decided')).waitFor();

  const second = await pair(2, NAMES);
  const waiting = phones[second[0][0]];
  for (const name of second[0]) await button(phones[name], t('deploy-for-me')).tap();
  await waiting.locator('.round b').waitFor();
  await button(desk, t('club-pause')).click();
  await waiting.getByText(t('clocks-paused')).waitFor();
  const clocks = await waiting.getByRole('timer').innerText();
  await game.restart(() =>
    waiting.getByText(t('reconnecting')).first().waitFor({ state: 'attached' }),
  );
  await Promise.all([desk.reload(), waiting.reload()]);
  expect([await tablesOf(desk, 2), await pointsOn(desk)]).toEqual([second, points]);
  expect(await waiting.getByRole('timer').innerText()).toBe(clocks);
  await button(desk, t('door-shut')).waitFor();
  await button(desk, t('club-resume')).click();
  await expect
    .poll(() => waiting.getByRole('timer').innerText())
    .not.toMatch(new RegExp(clocks.match(/\d+:\d+/g).join('.*'), 's'));

  const [unlucky] = second[0];
  await button(desk, t('club-about-player', { name: unlucky })).click();
  await button(desk, t('club-seat')).click();
  phones[unlucky] = await game.open(await linkIn(t('seat-new-link')), PHONE);
  await button(desk, t('close')).click();
  await button(waiting, t('undo')).waitFor({ state: 'detached' });
  await resign(second[0]);

  const [leaver, stayer] = second[1];
  await button(desk, t('club-about-player', { name: leaver })).click();
  await button(desk, t('club-drop')).click();
  points[stayer] += 3;

  const third = await pair(
    3,
    NAMES.filter((it) => it !== leaver),
  );
  expect(third.flat().toSorted()).toEqual(NAMES.filter((it) => it !== leaver).toSorted());
  for (const table of third) await resign(table);
  expect(new Set(met).size).toBe(6);
  await screen.getByText(t('club-over')).waitFor();
  expect(await pointsOn(screen)).toEqual(points);

  await desk.getByText(t('club-round', { round: 1 }), { exact: true }).click();
  await enterResult(desk, 1, 1, [4, 4]);
  [points[first[1][0]], points[first[1][1]]] = [points[first[1][0]] - 2, points[first[1][1]] + 1];
  await expect.poll(() => pointsOn(screen)).toEqual(points);
  await expectAccessible(desk);
  const saving = desk.waitForEvent('download');
  await button(desk, t('club-export')).click();
  expect((await readFile(await (await saving).path())).includes('xl/worksheets/sheet1.xml')).toBe(
    true,
  );
});
