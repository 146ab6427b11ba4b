import { expect, test } from 'vitest';
import { struckOut, usesOf, type Holder } from './uses';

const DOC: Holder = {
  abilities: {
    'Stone skin': { gives: { defence: 1 } },
    ward: {
      name: 'Ward',
      when: { on: ['hill'] },
      deed: { does: 'bless', range: 6, grants: 'stone-skin' },
    },
    pikes: { when: { foe: ['mounted'] } },
  },
  terrain: { hill: { abilities: ['stone_skin', 'pikes'] } },
  plain: { tags: ['mounted'] },
  profiles: {
    golem: { name: 'Golem', abilities: ['Stone skin'], tags: [] },
    chief: { command: { skill: 'stone-skin' } },
  },
};

test('whoever names an entry is found, however he spells its key', () => {
  expect(usesOf(DOC, 'abilities', 'stone-skin')).toEqual({
    having: ['Golem', 'chief', 'hill'],
    needing: ['Ward'],
  });
  expect(usesOf(DOC, 'terrain', 'hill')).toEqual({ having: [], needing: ['Ward'] });
  expect(usesOf(DOC, 'tags', 'mounted')).toEqual({ having: ['chief'], needing: ['pikes'] });
});

test('an ability that is struck out is lost by all who had it, and by nobody else', () => {
  const left = struckOut(DOC, 'abilities', 'stone-skin');
  expect(Object.keys(left.abilities ?? {})).toEqual(['ward', 'pikes']);
  expect(left.profiles).toEqual({ golem: { name: 'Golem', abilities: [], tags: [] }, chief: {} });
  expect(left.terrain).toEqual({ hill: { abilities: ['pikes'] } });
  expect(DOC.profiles?.chief?.command).toEqual({ skill: 'stone-skin' });
});
