// Telling which of a file's battles a person has already. A copy has another id and new dice, and
// may have been played on.
import { markOf } from './mark';

/** As much of a record as tells one battle from another. */
export interface BattleRecord {
  /** The rest of it is written anew when the record is an earlier release's, and so tells nothing. */
  setup: { rules?: unknown; forces?: unknown };
  names: unknown;
  steps: unknown[];
  dice: { commitment: string }[];
}

export interface Trail {
  /** The mark of the battle before its first step, and after each. */
  marks: string[];
  /** A copy inherits its original's, and adds its own. */
  commitments: string[];
}

/** Another release may write the same keys in another order, and add its new rules as 0 or off. */
function sorted(_: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, it]) => it !== 0 && it !== false);
  return Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function trailOf({ setup, names, steps, dice }: BattleRecord): Trail {
  let mark = '';
  const marks = [[setup.rules, setup.forces, names], ...steps].map(
    (it) => (mark = markOf(mark + JSON.stringify(it, sorted))),
  );
  return { marks, commitments: dice.map(({ commitment }) => commitment) };
}

function goesThrough(own: Trail, { marks }: Trail): boolean {
  return own.marks[marks.length - 1] === marks.at(-1);
}

/** The surer first: it is the saved battle or a copy of it; the two are copies of one battle. */
const KINSHIPS: ((own: Trail, saved: Trail) => boolean)[] = [
  (own, saved) => own.commitments.includes(saved.commitments.at(-1) ?? ''),
  (own, saved) => own.commitments[0] === saved.commitments[0],
];

/** Which of one's `own` stands for each of the `saved`, if any does. Each stands for one at most. */
export function matches<Saved extends Trail, Own extends Trail>(
  saved: Saved[],
  own: Own[],
): Map<Saved, Own> {
  const [free, found] = [new Set(own), new Map<Saved, Own>()];
  // A long battle has fewer to choose from.
  const longestFirst = saved.toSorted((a, b) => b.marks.length - a.marks.length);
  for (const isKin of KINSHIPS) {
    for (const battle of longestFirst.filter((it) => !found.has(it))) {
      const match = [...free].find((it) => goesThrough(it, battle) && isKin(it, battle));
      if (match && free.delete(match)) found.set(battle, match);
    }
  }
  return found;
}
