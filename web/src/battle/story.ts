import type { Beat, Scene } from '../api/types';

/** A scene with some changes laid over it. What did not change keeps its identity. */
export function withChanges(scene: Scene, ...changes: Scene[]): Scene {
  const next = { ...scene, figures: [...scene.figures], units: [...scene.units] };
  for (const change of changes) {
    for (const figure of change.figures) next.figures[figure.id] = figure;
    for (const unit of change.units) next.units[unit.id] = unit;
    next.standing = change.standing;
  }
  return next;
}

export function sceneAfter(start: Scene, beats: Beat[], count: number): Scene {
  return withChanges(start, ...beats.slice(0, count).map((beat) => beat.changes));
}

/** How long a beat takes to watch, in milliseconds. */
export function lengthOf(beat: Beat): number {
  if (!beat.line) return 0;
  if (beat.rolls.length > 0 || (beat.deed && beat.line.dice.length > 0)) return 1400;
  if (beat.upshot) return 1200;
  if (beat.changes.standing.phase.phase === 'deployment') return 200;
  return beat.line.tone === 'plain' && !beat.deed ? 560 : 850;
}
