import type { Page } from 'playwright-core';
import { battleOf } from './addresses';
import { idle, type Point } from './table';

const PLACES = ['front-left', 'front-right', 'rear-left', 'rear-right'];

/** The tests own these numbers, so that tuning the game's content leaves them standing. */
const PROFILES = {
  sword: { name: 'Sword', look: 'swordsman', wounds: 2, defence: 4 },
  spear: { name: 'Spear', look: 'spearman', reach: 2, wounds: 2, defence: 4 },
  bow: { name: 'Bow', look: 'archer', shot: { range: 12 } },
  runner: { name: 'Runner', look: 'scout', speed: 6, skirmisher: true },
  chief: { name: 'Chief', role: 'commander', command: { modifier: { attack: 1 } } },
};

type Profile = keyof typeof PROFILES;

interface Apart {
  profile: Profile;
  at: Point;
  abandoned?: boolean;
}

/** A unit of a position file. A null in the box is an empty place. */
export function unit(
  name: string,
  side: 'red' | 'blue',
  [x, y, facing]: [number, number, number],
  box: (Profile | null)[],
  ...apart: Apart[]
): object {
  const boxed = box.flatMap((profile, index) =>
    profile ? [{ profile, place: PLACES[index] }] : [],
  );
  const figures = [...boxed, ...apart].map((figure, index) => ({
    id: `${name}${index}`,
    ...figure,
  }));
  return { id: name, name, side, tray: { at: [x, y], facing }, figures };
}

/** From the first page, starts a position instead of the usual battle. Red is to act. */
export async function playPosition(
  page: Page,
  position: object,
  request: object = {},
): Promise<void> {
  const from = { position: JSON.stringify({ format: 1, profiles: PROFILES, ...position }) };
  await startInstead(page, { from, players: ['person', 'person'], ...request });
  await idle(page);
}

/** Presses the first page's start button, which this once asks for another battle. */
export async function startInstead(page: Page, request: object): Promise<void> {
  // Either connection puts a request into JSON, and they have no other step in common.
  await page.evaluate((wanted) => {
    const stringify = JSON.stringify.bind(JSON);
    JSON.stringify = (value: unknown, ...rest: never[]): string => {
      if (value instanceof Object && 'from' in value && 'players' in value) {
        for (const key of Object.keys(value)) Reflect.deleteProperty(value, key);
        Object.assign(value, wanted);
        JSON.stringify = stringify;
      }
      return stringify(value, ...rest);
    };
  }, request);
  await page.locator('form button.start').click();
  await battleOf(page);
}
