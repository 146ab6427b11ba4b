// A deed is drafted like a reform: as a whole order, on which the engine gives its verdict.
import type { AbilityId, Brief, DeedView, Scene, Target } from '../../api/types';
import type { Point } from '../../table/geometry';
import type { UnitControls } from '../controls.svelte';

export function keyOfTarget(target: Target): string {
  return 'figure' in target ? `figure-${target.figure}` : `area-${target.area}`;
}

export function placeOf(target: Target, scene: Scene, { field }: Brief): Point {
  const found = 'figure' in target ? scene.figures[target.figure]?.pose : field.areas[target.area];
  return found?.at ?? [0, 0];
}

/** The abilities whose deeds the selected unit has. */
export function deedsOf({ options }: UnitControls): AbilityId[] {
  return [...new Set(options?.deeds.map((it) => it.ability))];
}

/** Those of the selected unit who have a deed. */
export function doersOf({ options }: UnitControls, ability: AbilityId | undefined): DeedView[] {
  return options?.deeds.filter((it) => it.ability === ability) ?? [];
}

/** All that any of them may do the drafted deed to. */
export function targetsOf(controls: UnitControls): Target[] {
  const all = doersOf(controls, controls.deed?.ability).flatMap((it) => it.targets);
  return [...new Map(all.map((it) => [keyOfTarget(it), it])).values()];
}

export function draftDeed(controls: UnitControls, doer: DeedView, target = doer.suggested): void {
  const { figure, ability } = doer;
  controls.drafting.set({ kind: 'order', order: { order: 'deed', figure, ability, target } });
}

export function beginDeed(controls: UnitControls, ability: AbilityId): void {
  const doers = doersOf(controls, ability);
  const doer = doers.find((it) => it.targets.length > 0) ?? doers[0];
  if (doer) draftDeed(controls, doer);
}

/** Turns the drafted deed on a target, and hands it to a comrade if only he can do that. */
export function aimDeed(controls: UnitControls, target: Target): void {
  const doers = doersOf(controls, controls.deed?.ability);
  const own = doers.find((it) => it.figure === controls.deed?.figure);
  const can = (doer?: DeedView): boolean =>
    !!doer?.targets.some((it) => keyOfTarget(it) === keyOfTarget(target));
  const doer = [own, ...doers].find(can) ?? own;
  if (doer) draftDeed(controls, doer, target);
}

export function nextDeed(controls: UnitControls): void {
  const all = deedsOf(controls);
  const next = all[(all.findIndex((it) => it === controls.deed?.ability) + 1) % all.length];
  if (next !== undefined) beginDeed(controls, next);
}

export function nextDeedTarget(controls: UnitControls): void {
  const [all, now] = [targetsOf(controls), controls.deed && keyOfTarget(controls.deed.target)];
  const next = all[(all.findIndex((it) => keyOfTarget(it) === now) + 1) % all.length];
  if (next) aimDeed(controls, next);
}
