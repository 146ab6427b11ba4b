import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Game } from './game';
import { startInstead } from './positions';
import { idle, type VisitOptions } from './table';

const RULES = readFileSync(
  new URL('../../../examples/edition/ruleset.toml', import.meta.url),
  'utf8',
);

async function start(game: Game, request: object, options: VisitOptions): Promise<Page> {
  const page = await game.open('/', options);
  await startInstead(page, { players: ['person', 'person'], ...request });
  await idle(page);
  return page;
}

/** Opens a scenario under the example edition's rules, with two footmen for each side's army. */
export function openMission(game: Game, scenario: object, options: VisitOptions): Promise<Page> {
  const file = (doc: object): object => ({ file: JSON.stringify({ format: 1, ...doc }) });
  const army = file({ name: 'Levy', units: [{ front: ['footman', 'footman'] }] });
  const muster = { rules: RULES, scenario: file(scenario), armies: [army, army] };
  return start(game, { from: { muster } }, options);
}

/** Opens a position under the example edition's rules. */
export function openPosition(
  game: Game,
  position: object,
  options: VisitOptions,
  request = {},
): Promise<Page> {
  const from = { position: JSON.stringify({ format: 1, ...position }) };
  return start(game, { from, rules: RULES, ...request }, options);
}

/** A unit of a position. */
export function troop(
  name: string,
  side: string,
  [x, y, facing]: number[],
  ...box: string[]
): object {
  const figures = box.map((profile, index) => ({
    id: `${name}${index}`,
    profile,
    place: ['front-left', 'front-right', 'rear-left', 'rear-right'][index],
  }));
  return { id: name, name, side, tray: { at: [x, y], facing }, figures };
}
