import type { DeedOdds } from '../api/types';

/** The chance that anything comes of a deed; for harm, that its target is hurt. */
export function chanceOf({ chances: [none = 1], fates: [target] }: DeedOdds): number {
  return target ? target.wounded + target.killed : 1 - none;
}
