// Trees, rocks and whatever else grows, stands or lies about, each about the origin.
import type { Tree } from '../../../art/terrain/scatter';
import { TERRACE_HEIGHT } from '../../ground';
import { box, brick, moved, PLATE, round, stud, STUD, type Model } from '../parts';
import { PLASTIC } from './colours';

/** The bark, the shades of the leaves, and the studs across each tier from the lowest. */
const KINDS: Record<Tree['kind'], [string, string[], number[]]> = {
  fir: ['#5a3418', ['#14602f', '#1a7038'], [5, 4, 4, 3, 2, 1]],
  oak: ['#6b3f1d', ['#2b8a2f', '#379a35'], [3, 5, 5, 4, 2]],
  birch: ['#ece8dc', ['#7fb52a', '#93c432'], [3, 4, 4, 3, 2]],
  maple: ['#5a3418', ['#d9731a', '#e89420'], [3, 5, 4, 2]],
};
const TIER = 0.36;

/** About 1 in radius. */
export function tree(kind: Tree['kind']): Model {
  const [bark, leaves, tiers] = KINDS[kind];
  const trunk = kind === 'fir' ? 0.5 : 0.85;
  const crown = tiers.flatMap((studs, tier) => {
    // A fir's tiers are turned against each other, and the others' are built square.
    const isTurned = kind === 'fir' || tier === tiers.length - 2;
    const above = ((tiers[tier + 1] ?? 0) * STUD) / 2;
    const isCovered = (x: number, y: number): boolean =>
      isTurned
        ? Math.abs(x) + Math.abs(y) < above * Math.SQRT2
        : Math.max(Math.abs(x), Math.abs(y)) < above;
    const layer = brick(
      leaves[tier % 2] ?? bark,
      [studs, studs],
      TIER,
      [0, 0, trunk + tier * TIER],
      isCovered,
    );
    const turns = kind === 'fir' ? tier : Number(tier === tiers.length - 1);
    return moved(layer, [0, 0, 0], [0, 0, 45 * turns]);
  });
  return [round(bark, [0.42, 0.42, trunk], [0, 0, trunk / 2]), ...crown];
}

/** What is left of a tree while somebody stands in its place. */
export function stump(kind: Tree['kind']): Model {
  return [round(KINDS[kind][0], [0.42, 0.42, 0.11], [0, 0, 0.055])];
}

/** About 1 in radius. */
export function rock(shade: number): Model {
  const [low, high] = shade % 2 ? ['#7c828c', '#a4a9b0'] : ['#666d78', '#9499a2'];
  return [
    box(low, [1.45, 1.3, 0.5], [0, 0, 0.25]),
    box(high, [0.9, 1.1, 0.6], [0.35, 0, 0.42], [0, 35, 0]),
    ...brick(high, [3, 2], 0.45, [-0.2, 0.15, 0.5], (x) => x < 0),
    ...brick(low, [1, 2], 0.3, [-0.5, 0.15, 0.95]),
    stud(low, [-0.45, -0.45, 0.5]),
  ];
}

export function reeds(): Model {
  return [-0.12, 0.02, 0.14].flatMap((x, index) =>
    moved(
      [
        box('#8fb23a', [0.05, 0.05, 0.6], [0, 0, 0.3]),
        round(PLASTIC.fur, [0.1, 0.1, 0.2], [0, 0, 0.62]),
      ],
      [x, (index % 2) * 0.12, 0],
      [0, 70 * x, 0],
      1 - 0.15 * index,
    ),
  );
}

export function rubble(shade: number): Model {
  return brick(
    ['#7c828c', '#6b4a26', '#b3a272'][shade % 3] ?? '',
    [1 + (shade % 2), 1],
    PLATE,
    [0, 0, 0.03],
  );
}

export function flower(petals: string): Model {
  return [
    box('#2e8a30', [0.3, 0.1, 0.05], [0, 0, 0.04], [0, 0, 30]),
    stud(petals, [0, 0, 0.05], 0.95),
    stud('#f0a01e', [0, 0, 0.1], 0.4),
  ];
}

/** A pillar of a shrine. The tall ones bear a crystal. */
export function pillar(height: number): Model {
  const top = TERRACE_HEIGHT + height;
  return [
    box('#f1ead6', [0.42, 0.42, 0.14], [0, 0, TERRACE_HEIGHT + 0.07]),
    round('#fbf7ea', [0.28, 0.28, height], [0, 0, top - height / 2]),
    box(PLASTIC.gold, [0.4, 0.4, 0.1], [0, 0, top]),
    box('#b969f2', [0.19, 0.19, 0.19], [0, 0, top + 0.2], [45, 35, 0]),
  ];
}
