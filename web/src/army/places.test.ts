import { expect, test } from 'vitest';
import type { ArmyDoc, ArmyUnitDoc } from '../shelf/docs';
import { move, type Slot } from './places';

function moved(from: Slot, to: Slot): ArmyUnitDoc[] {
  const attached = { profile: 'chief', post: 'left', gap: 2 } as const;
  const units = [{ front: ['a', 'b'], rear: ['c'], attached }, { front: ['d'] }];
  const army: ArmyDoc = { format: 1, name: 'Levy', units };
  move(army, from, to);
  return army.units;
}

test('two figures change places, and a rank closes up behind one who leaves', () => {
  const a = { unit: 0, rank: 'front', file: 0 } as const;
  const fronts = (to: Slot) => moved(a, to).map((unit) => unit.front.join(''));
  expect(fronts({ ...a, file: 1 })).toEqual(['ba', 'd']);
  expect(fronts({ ...a, unit: 1 })).toEqual(['db', 'a']);
  expect(fronts({ ...a, unit: 1, file: 1 })).toEqual(['b', 'da']);
});

test('a figure moved to the empty place beside him is neither lost nor doubled', () => {
  const d = { unit: 1, rank: 'front', file: 0 } as const;
  expect(moved(d, { ...d, file: 1 })[1]).toEqual({ front: ['d'] });
});

test('a leader keeps his gap at another post, and gives way to a new one without being lost', () => {
  const rear = { unit: 0, post: 'rear' } as const;
  expect(moved({ unit: 0, post: 'left' }, rear)[0]?.attached).toEqual({
    profile: 'chief',
    post: 'rear',
    gap: 2,
  });
  const [first, second] = moved({ unit: 1, rank: 'front', file: 0 }, rear);
  expect([first?.attached?.profile, second?.front]).toEqual(['d', ['chief']]);
});
