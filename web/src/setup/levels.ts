import type { Level } from '../api/types';
import { recall, remember } from '../storage/memory';

/** Of the catalog's levels, those worth playing, the gentlest first. Random moves are for programs. */
export function offeredLevels(levels: Level[]): Level[] {
  return levels.filter((it) => it !== 'random');
}

/** The level that was last picked, or the gentlest. */
export function usualLevel(levels: Level[]): Level {
  const offered = offeredLevels(levels);
  return offered.find((level) => level === recall('level')) ?? offered[0] ?? 'squire';
}

export function keepLevel(level: Level): void {
  remember('level', level);
}
