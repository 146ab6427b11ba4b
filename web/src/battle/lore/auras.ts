import { say } from '../../i18n/language.svelte';
import type { Point } from '../../table/geometry';
import { circle, type Mark } from '../../table/marks';
import { draftedScene, poseAfter } from '../board/drafted';
import type { BattleContext } from '../context.svelte';

interface Aura {
  at: Point;
  within: number;
  isHostile: boolean;
  name: string;
}

/** Those of the selected unit. */
export function aurasOf(context: BattleContext): Aura[] {
  const { scene, brief, controls } = context;
  const members = scene.figures.filter((it) => it.unit === controls.unit && it.status === 'steady');
  return members.flatMap(({ id, profile }) =>
    brief.lore.abilities.flatMap(({ aura, words }) => {
      if (!aura || !brief.profiles[profile]?.stats.abilities.includes(words.key)) return [];
      const { at } = poseAfter(context, draftedScene(context), id);
      return [{ at, within: aura[1], isHostile: aura[0] === 'enemies', name: say(words.name) }];
    }),
  );
}

export function auras(context: BattleContext): Mark[] {
  return aurasOf(context).map((it) =>
    circle(it.isHostile ? 'aura-enemies' : 'aura', it.at, it.within),
  );
}
