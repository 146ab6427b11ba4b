// A person's battles on their way into a file, and out of one.
import { call, createBattle, deleteBattle, fetchMyBattles } from '../api/http';
import { problemsOf, Refusal } from '../api/problem';
import type { Created, Listed, NewBattle, Problem } from '../api/types';
import { unlined } from '../shelf/files';
import { damaged, type SavedBattle } from './file';
import { matches, trailOf, type BattleRecord, type Trail } from './matching';
import { patiently } from './patience';

/** A battle that cannot be read must not keep the others in. */
const UNREADABLE = /^((kept-)?battle-damaged|newer-battle|damaged-database|no-such-battle)$/;
/** These are no fault of the file's, and may be gone when it is opened again. */
const PASSING =
  /^(offline|crashed|too-(fast|slow|many-battles)|(storage|disk|server)-full|(no|newer)-storage|storage-failed|damaged-database|no-advice-online)$/;

/** Counts the battles that have been dealt with. */
export type Tick = () => void;

/** The latest first. One that still waits for its guest has not begun. */
export async function ownBattles(): Promise<Listed[]> {
  const all: Listed[] = [];
  for (let more = true; more;) {
    const page = await patiently(() => fetchMyBattles(all.length));
    all.push(...page.battles);
    more = page.more;
  }
  return [...new Map(all.map((it) => [it.id, it])).values()].filter(({ waiting }) => !waiting);
}

/** It has no seat, and no seed unless the battle is over. Null for one that cannot be read. */
export async function recordOf({ id }: Listed): Promise<BattleRecord | null> {
  try {
    return await patiently(() => call<BattleRecord>(`battles/${id}/record`));
  } catch (error) {
    if (problemsOf(error).some(({ code }) => UNREADABLE.test(code))) return null;
    throw error;
  }
}

interface Added {
  count: number;
  /** Why each of the rest was not. */
  refused: Problem[];
  /** The id that each has here, by the one that it was saved with. */
  ids: Map<string | undefined, string>;
}

/** Adds those that he lacks. If one of them is at fault, the others are taken back. */
export async function addBattles(saved: SavedBattle[], tick: Tick): Promise<Added> {
  const own: (Trail & { id: string })[] = [];
  for (const battle of saved.length > 0 ? await ownBattles() : []) {
    const record = await recordOf(battle);
    if (record) own.push({ ...trailOf(record), id: battle.id });
    tick();
  }
  const trails = saved.map((battle) => ({ ...trailOf(battle.record), battle }));
  const [made, refused]: [Created[], Problem[]] = [[], []];
  const known = matches(trails, own);
  const ids = new Map([...known].map(([{ battle }, { id }]) => [battle.id, id]));
  for (const { battle } of trails.filter((it) => !known.has(it)).toReversed()) {
    try {
      const created = await createBattle(requestFor(battle));
      made.push(created);
      ids.set(battle.id, created.id);
    } catch (error) {
      const problems = problemsOf(error);
      if (!problems.every(({ code }) => PASSING.test(code))) {
        for (const { id, seat } of made) await patiently(() => deleteBattle(id, seat));
        throw new Refusal([...damaged().problems, ...unlined(problems)]);
      }
      refused.push(...problems.slice(0, 1));
    }
    tick();
  }
  return { count: made.length, refused, ids };
}

/** A guest stays on his server, so his side is played at the same screen. */
function requestFor({ players, record }: SavedBattle): NewBattle {
  const from = { record: JSON.stringify(record) };
  const hasComputer = players.some((it) => typeof it === 'object') && !players.includes('guest');
  return hasComputer ? { from, players } : { from };
}
