import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import type { Ruling } from '../src/api/types';
import type { PositionDoc } from '../src/shelf/docs';
import { battleOf } from './support/addresses';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { overhear } from './support/overhear';
import { judge, judgeText, Referee } from './support/referee';
import { store } from './support/samples';
import { dragOnTable, idle, PHONE, positionsOf, marksOf } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();
const CASES = fileURLToPath(new URL('../../crates/cli/tests/cases/positions/', import.meta.url));
const [en, ru] = [wordsIn('en'), wordsIn('ru')];

async function withCase(name: string): Promise<Referee> {
  const referee = new Referee(await game.open('/workshop/table'), en);
  await referee.pickFile(`${CASES}${name}.toml`);
  await referee.page.getByRole('heading', { name, exact: true }).waitFor();
  await idle(referee.page);
  return referee;
}

function diceInLog(page: Page): Promise<(string | null)[]> {
  const dice = page.getByRole('log').locator('.dice');
  return dice.evaluateAll((all) => all.map((it) => it.getAttribute('aria-label')));
}

test('a flank attack is set up by taps, and fought with real dice', async () => {
  const page = await game.open('/workshop/table', { ...PHONE, locale: LOCALES.ru });
  const referee = new Referee(page, ru, true);
  await referee.press('referee-add', 'referee-blue');
  await button(page, 'Стража').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Стража').tap();
  await referee.point([18, 14]);
  await referee.press('referee-add', 'referee-tab-figures', 'referee-red');
  for (const name of ['Мечник', 'Мечник']) await button(page, name).tap();
  await referee.press('referee-put');
  await referee.point([18.9, 14.1]);
  expect(await positionsOf(page, '[data-tray][data-side=red]')).toEqual([[20, 14]]);

  for (const select of await page.locator('.attack select').all()) {
    await select.selectOption({ label: 'Копейщик, сзади слева' });
    await idle(page);
  }
  // Four dice that each need a 4 kill a man of two wounds 11 times in 16.
  const odds = await referee.panel();
  expect(odds).toContain('Атака во фланг: «Стража»');
  expect(odds.match(/4\+ 2 кубика, каждый \+1 с фланга против защиты 5/g)).toHaveLength(2);
  expect(odds).toContain('Шанс убить: Копейщик 69%');
  expect(await seriousFindings(page)).toEqual([]);

  await referee.press('referee-play');
  await page.getByRole('button', { name: ru('referee-play-typed') }).tap();
  await battleOf(page);
  await idle(page);
  await referee.point([20, 14]);
  await referee.press('roll');
  const dialog = page.getByRole('dialog', { name: ru('type-dice') });
  for (const name of ['1', '2', '3', '4'])
    await dialog.getByRole('button', { name, exact: true }).tap();
  await expect.poll(() => diceInLog(page)).toEqual([ru('dice-rolled', { faces: '1, 2, 3, 4' })]);
  await idle(page);
  const log = await page.getByRole('log').innerText();
  expect(log.match(/получает|погибает/g)).toEqual(['получает']);
  expect(log).toContain('получает рану');
});

test('a position is opened, changed, kept over a reload and saved', async () => {
  const referee = await withCase('flank-right');
  const { page } = referee;
  expect(await referee.panel()).toContain('flank');
  expect(await seriousFindings(page)).toEqual([]);
  const [[x, y] = [0, 0]] = await positionsOf(page, '[data-tray][data-side=blue]');
  const [red = [0, 0]] = await positionsOf(page, '[data-tray][data-side=red]');
  await dragOnTable(page, red, [x + 0.3, y - 2.2]);
  expect(await positionsOf(page, '[data-tray][data-side=red]')).toEqual([[x, y - 2]]);

  await referee.type('referee-y', `${y - 2},5"`);
  expect(await page.getByRole('alert').innerText()).toContain('Overlapping by 0.5″');
  expect(await page.locator('[data-kind=danger]').count()).toBe(1);
  expect(await button(page, en('referee-play')).isDisabled()).toBe(true);
  await referee.press('referee-undo');
  await referee.type('referee-x', 'far');
  expect(await page.getByRole('alert').innerText()).toBe(
    en('number-unreadable', { whole: 'false' }),
  );

  await page.getByRole('button', { name: / r1$/ }).click();
  await referee.press('referee-wound');
  await page.getByLabel(en('referee-place')).selectOption('');
  await referee.point([x - 8, y - 2]);
  expect(await referee.panel()).toContain('6.5″ from his unit. At the round’s end he runs 4″');

  await page.reload();
  await idle(page);
  const saved = await referee.save();
  expect(judge(saved).abandoned).toEqual(['r1']);
  expect(readFileSync(saved, 'utf8')).toMatch(/id = "r1".*wounded = 1/);
  expect(readFileSync(await referee.save('referee-save-svg'), 'utf8')).toContain('6.5″: Abandoned');
});

test('a unit of one’s own army brings its profile, though the position has another by that key', async () => {
  const referee = await withCase('front');
  const { page } = referee;
  const doc = {
    format: 1,
    name: 'Hedgehogs',
    profiles: { sword: { name: 'Hedgehog', wounds: 4 } },
    units: [{ name: 'Prickles', front: ['sword', 'swordsman'] }],
  };
  const shelf = JSON.stringify([{ id: 'own', doc }]);
  await store(page, JSON.stringify({ 'brick-conquest:shelf:army:1': shelf }));
  await page.reload();
  for (const x of [6, 30]) {
    await idle(page);
    await referee.press('referee-add');
    await page.getByRole('dialog').getByRole('combobox').selectOption('own');
    await button(page, 'Prickles').click();
    await referee.point([x, 5]);
  }
  await page.getByRole('button', { name: /^Hedgehog r/ }).click();
  expect(await referee.panel()).toContain(en('wounds-left', { left: 4, most: 4 }));
  const saved = readFileSync(await referee.save(), 'utf8');
  expect(saved.match(/^\[profiles\.sword.*/gm)).toEqual(['[profiles.sword]', '[profiles.sword-2]']);
  expect(judgeText(saved)).toEqual(judge(`${CASES}front.toml`));
});

test('the computer takes Blue from a position, and acts if it is Blue’s turn', async () => {
  const referee = await withCase('front');
  const { page } = referee;
  await referee.press('referee-play', 'referee-blue');
  await page.getByRole('button', { name: en('referee-play-computer') }).click();
  await expect.poll(() => diceInLog(page)).not.toEqual([]);
});

test('keys alone move, turn, remove and restore a unit, and two tabs lose no change', async () => {
  const { page } = await withCase('full-unit');
  const trays = () => positionsOf(page, '[data-tray]');
  const before = await trays();
  const [[x, y] = [0, 0]] = before;
  for (const key of ['KeyN', 'ArrowUp', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  expect((await trays())[0]).toEqual([x - 0.5, y + 1]);
  const facing = page.getByLabel(en('referee-facing'));
  const faced = Number(await facing.inputValue());
  await page.keyboard.press('KeyE');
  expect(Number(await facing.inputValue())).toBe(faced + 15);
  await page.keyboard.press('Delete');
  expect(await trays()).toHaveLength(before.length - 1);
  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+KeyZ');
  expect(await trays()).toEqual(before);

  // Another tab turns a unit, and this one's undo takes back only its own move.
  for (const key of ['KeyN', 'ArrowUp']) await page.keyboard.press(key);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await idle(other);
  for (const key of ['KeyN', 'KeyE']) await other.keyboard.press(key);
  await expect.poll(async () => Number(await facing.inputValue())).toBe(faced + 15);
  await page.keyboard.press('Control+KeyZ');
  expect([await trays(), Number(await facing.inputValue())]).toEqual([before, faced + 15]);
  await expect.poll(() => positionsOf(other, '[data-tray]')).toEqual(before);
});

test('every worked case opens, is judged as the command judges it, and survives a save', async () => {
  const referee = new Referee(await game.open('/workshop/table'), en);
  const { page } = referee;
  const files = readdirSync(CASES).filter((it) => it.endsWith('.toml'));
  expect(files.length).toBeGreaterThan(40);
  const pairs = (list: { striker: unknown; target: unknown }[]) =>
    list.map((it) => `${String(it.striker)} ${String(it.target)}`).sort();
  const heard = await overhear(page, 'referee/position');
  for (const file of files) {
    heard.length = 0;
    const due = judge(CASES + file);
    await referee.pickFile(CASES + file);
    if (due.errors) await referee.press('shelf-anyway');
    const itsOwn = () => heard.find((it) => it.request.includes(`"${file.slice(0, -5)}"`));
    const { request, answer } = await vi.waitUntil(itsOwn, { timeout: 15_000, interval: 10 });
    const { doc } = JSON.parse(request) as { doc: PositionDoc };
    const { findings, faults } = JSON.parse(answer) as Ruling;
    const ids = doc.units.flatMap((unit) => unit.figures.map(({ id }) => id));
    await idle(page);
    expect(await page.locator('[data-figure]').count(), file).toBe(ids.length);
    const codes = due.errors?.map((it) => it.code);
    expect(
      faults.map((it) => it.problem.code),
      file,
    ).toEqual(codes ?? []);
    const again = judgeText(readFileSync(await referee.save(), 'utf8'));
    expect(again.errors?.map((it) => it.code) ?? again, file).toEqual(codes ?? due);
    if (!findings) continue;
    const open = findings.attacks.flatMap((it) => it.open);
    const shown = {
      abandoned: ids.filter((_, id) => findings.scene.figures[id]?.status === 'fugitive').sort(),
      commanded: Object.fromEntries(
        findings.commanded.map(([id, by]) => [ids[id], by.map((it) => ids[it])]),
      ) as unknown,
      blows: pairs(open.map((it) => ({ striker: ids[it.striker], target: ids[it.target] }))),
      flights: findings.flights.map((it) => [ids[it.figure], it.edge, it.end.outcome]),
    };
    expect(shown, file).toEqual({
      abandoned: due.abandoned?.sort(),
      commanded: due.commanded,
      blows: pairs([...(due.strikes ?? []), ...(due.shots ?? [])]),
      flights: due.flights?.map((it) => [it.figure, it.edge, it.outcome]),
    });
  }
});

test('a scenario is built, and a battle starts on it', async () => {
  const page = await game.open('/workshop/table');
  const referee = new Referee(page, en);
  await referee.press('referee-files', 'referee-kind-scenario');
  expect(await seriousFindings(page)).toEqual([]);
  await referee.press('referee-new-scenario');
  await referee.type('referee-name', 'Брод <Ёжика>');
  await referee.type('referee-about', 'One wall, one flag.');
  await referee.type('referee-table-width', '40"');
  await referee.type('referee-units', '1');
  expect(await page.getByRole('alert').innerText()).toContain('allows 1');
  await referee.type('referee-units', '8');
  expect(await seriousFindings(page)).toEqual([]);
  await referee.press('referee-add', 'referee-walls');
  await referee.point([12, 12]);
  await referee.type('referee-width', '7,5');
  await referee.press('referee-add', 'referee-objectives');
  await referee.point([12, 12]);
  const saved = readFileSync(await referee.save(), 'utf8');
  expect(saved).toContain('width = 7.5');
  expect(saved).toContain('objectives = [[12, 12]]');

  await referee.press('referee-play-scenario', 'referee-play-choose', 'start-battle');
  await battleOf(page);
  await idle(page);
  expect(await page.locator('h1').textContent()).toBe('Брод <Ёжика>');
  expect(await marksOf(page, 'claim')).toMatchObject([{ at: [12, 12] }]);
  expect(await page.locator('#table clipPath rect').first().getAttribute('width')).toBe('40');
});

test('targets are found afresh once a figure has moved', async () => {
  const referee = await withCase('flank-right');
  const { page } = referee;
  const [tray] = await positionsOf(page, '[data-tray][data-side=red]');
  await referee.point(tray);
  const picks = (): Promise<string[]> => page.locator('.attack option:checked').allInnerTexts();
  await page.locator('.attack select').first().selectOption('');
  await expect.poll(picks).toContain(en('hold-back'));
  await referee.type('referee-y', `${tray[1] + 0.1}`);
  expect(await picks()).not.toContain(en('hold-back'));
  expect(await picks()).not.toEqual([]);
});
