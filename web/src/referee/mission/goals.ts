// Making goals, and keeping a goal to the keys that fit its kind.
import type { Field, GoalDoc, GoalKind, Side } from '../../api/types';
import { atEdge, enemyOf } from './forces';

export const GOAL_KINDS: GoalKind[] = ['hold', 'break-through', 'escort', 'slay', 'survive'];

/** Whose figures a goal is about. */
export function subjectOf(kind: GoalKind, side: Side): Side {
  return kind === 'slay' ? enemyOf(side) : side;
}

/** The goal as one of some kind: with a zone if that needs one, and with no key that it refuses. */
export function fitted(goal: GoalDoc, side: Side, field: Field): GoalDoc {
  const { kind, round } = goal;
  const usual =
    kind === 'hold'
      ? { at: [field.width / 2, field.depth / 2] satisfies [number, number], width: 6, depth: 6 }
      : atEdge(field, enemyOf(side), 10, 5);
  const zone = kind === 'slay' || kind === 'survive' ? undefined : (goal.zone ?? usual);
  return { ...goal, zone, round: kind === 'slay' ? undefined : round };
}

/** A goal that gives no points wins, unless it says otherwise. */
export function wins(goal: GoalDoc): boolean {
  return goal.wins ?? goal.points === undefined;
}

/** The keys for a reward, without one that goes without saying. */
export function reward(winning: boolean, points = 0): Pick<GoalDoc, 'wins' | 'points'> {
  return points > 0
    ? { points, wins: winning || undefined }
    : { points: undefined, wins: undefined };
}

/** What the other side would want: the same ground, or to last until the end. */
export function counterTo(goal: GoalDoc): GoalDoc | null {
  if (goal.kind === 'hold') return { ...goal, who: undefined };
  if (goal.kind === 'survive' || !wins(goal)) return null;
  return { kind: 'survive', ...(goal.kind === 'slay' && goal.who && { who: goal.who, count: 1 }) };
}
