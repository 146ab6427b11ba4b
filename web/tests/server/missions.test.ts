// Drawing terrain and missions on the referee's table, under the example edition's rules.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { RulesetDoc, ScenarioDoc } from '../../src/shelf/docs';
import { battleOf, goTo } from '../support/addresses';
import { seriousFindings } from '../support/axe';
import { useGame } from '../support/game';
import { judgeText, Referee } from '../support/referee';
import { BARE_PAGE, store } from '../support/samples';
import { idle, PHONE, type VisitOptions } from '../support/table';
import { LOCALES, wordsIn } from '../support/words';

const game = useGame();
const [en, ru] = [wordsIn('en'), wordsIn('ru')];
const RULES = new URL('../../../examples/edition/ruleset.toml', import.meta.url);

/** The free table with one file of a kind on it, which the browser had stored. */
async function tableWith(kind: string, doc: object, options?: VisitOptions): Promise<Page> {
  const opened = await fetch(new URL('/api/files/ruleset', game.url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ base64: readFileSync(RULES, 'base64') }),
  });
  const { doc: rules } = (await opened.json()) as { doc: RulesetDoc };
  // The default armies need the default profiles.
  const usual = await fetch(new URL('/api/files/ruleset', game.url));
  Object.assign(rules.profiles ?? {}, {
    ...((await usual.json()) as { doc: RulesetDoc }[])[0]?.doc.profiles,
    ...rules.profiles,
  });
  const page = await game.open(BARE_PAGE, options);
  const storage = {
    'brick-conquest:shelf:ruleset:1': JSON.stringify([{ id: 'ford', doc: rules }]),
    'brick-conquest:active-rules:1': 'ford',
    [`brick-conquest:shelf:${kind}:1`]: JSON.stringify([{ id: 'own', doc: { format: 1, ...doc } }]),
  };
  await store(page, JSON.stringify(storage));
  await goTo(page, `/workshop/table?${kind}=own`);
  await idle(page);
  return page;
}

async function stored(page: Page): Promise<ScenarioDoc | undefined> {
  const shelf = await page.evaluate(() => localStorage.getItem('brick-conquest:shelf:scenario:1'));
  return (JSON.parse(shelf ?? '') as { doc: ScenarioDoc }[])[0]?.doc;
}

test('a finger draws a river with a ford and an escort across it, and the battle starts', async () => {
  const page = await tableWith('scenario', { name: 'Обоз' }, { ...PHONE, locale: LOCALES.ru });
  const referee = new Referee(page, ru, true);
  await referee.press('referee-add');
  await referee.choose('Река');
  await referee.drag([0, 11], [15, 13]);
  await referee.press('referee-add');
  await referee.choose('Река');
  await referee.point([30, 12]);
  await referee.drag([23.4, 13.6], [20.4, 13.6]);
  expect((await stored(page))?.areas).toEqual([
    { kind: 'river', at: [7.5, 12], width: 15, depth: 2 },
    { kind: 'river', at: [28.5, 12], width: 15, depth: 2 },
  ]);

  await referee.press('referee-add', 'referee-tab-mission', 'referee-red');
  await referee.choose(ru('referee-goal-escort'));
  expect(await seriousFindings(page)).toEqual([]);
  await referee.choose('Повозка');
  await referee.point([18, 21]);
  expect(await referee.panel()).toContain('(Повозка)');
  expect(await seriousFindings(page)).toEqual([]);
  expect((await stored(page))?.red).toMatchObject({
    troops: [{ rear: ['this-wagon'] }],
    goals: [{ kind: 'escort', who: ['this-wagon'], zone: { at: [18, 21] } }],
  });

  await referee.press('referee-play-scenario');
  await page.getByRole('button', { name: ru('referee-play-two') }).tap();
  await battleOf(page);
  await idle(page);
  expect(await page.getByRole('button', { name: 'Повозка' }).count()).toBeGreaterThan(0);
});

test('a king is singled out behind a gate, a fault leads to its goal, and the file stands alone', async () => {
  const woods = [{ at: [6, 8], radius: 2 }];
  const page = await tableWith('scenario', { name: 'Siege', woods });
  const referee = new Referee(page, en);
  await referee.press('referee-add');
  await referee.choose('Gate');
  await referee.point([18, 14]);
  await referee.drag([18, 12.5], [16, 14]);
  await referee.point([6, 8]);
  await referee.press('referee-square-area');
  expect(await stored(page)).toEqual({
    format: 1,
    name: 'Siege',
    areas: [
      { kind: 'wood', at: [6, 8], width: 4, depth: 4 },
      { kind: 'gate', at: [18, 14], width: 4, depth: 1, facing: 90 },
    ],
  });

  await referee.press('referee-add', 'referee-tab-mission', 'referee-red');
  await referee.choose(en('referee-goal-slay'), 'King');
  await referee.type('referee-who-name', 'Old Cole');
  expect(await referee.panel()).toContain('(“Old Cole”), and you win.');
  expect(await page.getByLabel(en('referee-from-round')).count()).toBe(0);
  await referee.type('referee-count-of-all', '2');
  await referee.press('referee-deselect');
  expect(await page.getByRole('alert').innerText()).toContain('2 needed, 1 there');
  await page.getByRole('button', { name: en('referee-show', { thing: 'Slay' }) }).click();
  await referee.type('referee-count-of-all', '1');
  expect(await page.getByRole('alert').count()).toBe(0);

  const saved = readFileSync(await referee.save(), 'utf8');
  for (const part of ['[terrain.gate]', '[abilities.gatekeeper]', '[profiles.this-king]'])
    expect(saved).toContain(part);
});

test('a position names the abilities in a blow, and lists deeds with their odds', async () => {
  const unit = (side: string, profile: string, at: number[], facing: number) => ({
    id: profile,
    side,
    figures: [{ id: profile, profile, at, facing }],
  });
  const page = await tableWith('position', {
    areas: [{ kind: 'hill', at: [10, 10], radius: 1 }],
    units: [
      unit('red', 'pikeman', [10, 10], 0),
      unit('blue', 'rider', [10, 11], 180),
      unit('red', 'wizard', [20, 6], 0),
      unit('blue', 'dragon', [20, 14], 180),
    ],
  });
  const referee = new Referee(page, en);
  expect(await referee.panel()).toContain('Abilities that count: Set pikes, High ground');
  await page.getByRole('button', { name: 'Wizard: Fireball' }).click();
  expect(await referee.panel()).toContain('Dragon (dragon) 3+ wounds 96%');
  expect(await seriousFindings(page)).toEqual([]);
  expect(judgeText(readFileSync(await referee.save(), 'utf8')).strikes).toHaveLength(2);
});
