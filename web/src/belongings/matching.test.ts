import { expect, test } from 'vitest';
import { matches, trailOf } from './matching';

const lacking = <T extends Parameters<typeof matches>[0][0]>(saved: T[], own: T[]): T[] =>
  saved.filter((it) => !matches(saved, own).has(it));

/** `abc/pq` has the steps a, b and c, and the commitments p and q. */
function battle(text: string) {
  const [steps = '', pledges = ''] = text.split('/');
  const dice = [...pledges].map((commitment) => ({ commitment }));
  return { text, ...trailOf({ setup: {}, names: {}, steps: [...steps], dice }) };
}

test.each([
  ['the battle itself', ['ab/p'], ['ab/p'], []],
  ['its copy, played on', ['ab/p'], ['abc/pq'], []],
  ['the original of a copy that came back', ['ab/pq'], ['ab/p'], []],
  ['an earlier state', ['abc/pq'], ['ab/p'], ['abc/pq']],
  ['another course', ['abc/p'], ['abd/pq'], ['abc/p']],
  ['another battle that began alike', ['a/p'], ['a/q'], ['a/p']],
  ['an original without its branch', ['ab/pq', 'abc/p'], ['abc/pr'], ['ab/pq']],
  ['one of two alike', ['ab/pq', 'ab/p'], ['ab/p'], ['ab/pq']],
  ['one of two at a real table', ['ab/', 'ab/'], ['ab/'], ['ab/']],
])('with %s, %j beside %j adds %j', (_, saved, own, added) => {
  expect(lacking(saved.map(battle), own.map(battle)).map(({ text }) => text)).toEqual(added);
});

test('the order of a record’s keys makes no other battle of it', () => {
  const trail = (forces: object) => trailOf({ setup: { forces }, names: {}, steps: [], dice: [] });
  const own = [trail({ troll: { cost: 40, speed: 4 } })];
  expect(lacking([trail({ troll: { speed: 4, cost: 40 } })], own)).toEqual([]);
  expect(lacking([trail({ troll: { speed: 40, cost: 4 } })], own)).toHaveLength(1);
});

test('nor does a rule that came later and is switched off', () => {
  const trail = (rules: object) => trailOf({ setup: { rules }, names: {}, steps: [], dice: [] });
  const saved = [trail({ battle: { rounds: 6 } })];
  expect(
    lacking(saved, [trail({ battle: { rounds: 6, hire: 0, underdog_first: false } })]),
  ).toEqual([]);
  expect(lacking(saved, [trail({ battle: { rounds: 6, hire: 30 } })])).toHaveLength(1);
});
