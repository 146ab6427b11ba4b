// Where units come on the table, and where goals lie.
import type { Slab, UnitId } from '../../api/types';
import { say, t } from '../../i18n/language.svelte';
import type { Point } from '../../table/geometry';
import { patchOf } from '../../table/ground';
import { plot, zone, type Mark } from '../../table/marks';
import { byZone, goalZones, ownerOf } from '../../table/zones';
import type { BattleContext } from '../context.svelte';

/** A reinforcement's own zone is always shown, and its side's only once it is due. */
function entrancesOf({ brief, scene, controls }: BattleContext): [Slab, UnitId[]][] {
  const { units, standing } = scene;
  return byZone(
    brief.mission.entrances.flatMap(({ zones, round, apart }, unit) => {
      const isThere = units[unit]?.deployed;
      const isShown =
        round === 0
          ? controls.deploying && !(apart && isThere)
          : !isThere && !!standing.turn && (apart || round <= standing.round);
      return isShown ? zones.map((slab): [Slab, UnitId] => [slab, unit]) : [];
    }),
  );
}

/** The zones of the unit in hand, or else all that the side to deploy may use. */
function isLit({ controls, scene, brief }: BattleContext, users: UnitId[]): boolean {
  if (controls.placing) return users.includes(controls.unit ?? -1);
  const isNext = (it: UnitId): boolean =>
    scene.units[it]?.side === scene.standing.turn && !brief.mission.entrances[it]?.round;
  return controls.deploying && users.some(isNext);
}

export function zones(context: BattleContext): Mark[] {
  const { isMission, scene, brief } = context;
  const entrances = entrancesOf(context).flatMap(([slab, users]) => {
    const lit = isLit(context, users);
    return [
      ...(lit || !isMission ? [plot(lit ? 'entrance-lit' : 'entrance', patchOf(slab))] : []),
      ...(isMission ? zone(slab, scene.units[users[0] ?? -1]?.side ?? null, false) : []),
    ];
  });
  const goals = goalZones(brief.mission).flatMap(([slab, all]) => zone(slab, ownerOf(all), true));
  return [...entrances, ...goals];
}

export function zoneNames(context: BattleContext): { at: Point; radius: number; words: string }[] {
  const { mission } = context.brief;
  const named = (slab: Slab, words: string) => ({
    at: slab.at,
    radius: Math.min(slab.width, slab.depth) / 3,
    words,
  });
  return [
    ...entrancesOf(context).flatMap(([slab, [unit = -1]]) => {
      const { round = 0, apart = false } = mission.entrances[unit] ?? {};
      return apart ? [named(slab, t('zone-of', { unit: context.names.unit(unit), round }))] : [];
    }),
    ...goalZones(mission).map(([slab, goals]) =>
      named(slab, [...new Set(goals.map((it) => say(it.name)))].join(' / ')),
    ),
  ];
}
