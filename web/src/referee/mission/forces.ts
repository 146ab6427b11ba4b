// A scenario's `[red]` and `[blue]`: adding zones and troops to them.
import { SIDES } from '../../api/sides';
import { PLACES } from '../../api/stands';
import type { Field, ForceDoc, RosterEntry, Side, SlabDoc, Thing, TroopDoc } from '../../api/types';
import type { ScenarioDoc } from '../../shelf/docs';
import type { Formation } from '../adding';

type Listed = Required<Pick<ForceDoc, 'zones' | 'troops' | 'goals'>>;

export const IN_A_BOX = Object.keys(PLACES).length;

export const enemyOf = (side: Side): Side => (side === 'red' ? 'blue' : 'red');

export function addTo<List extends keyof Listed>(
  doc: ScenarioDoc,
  side: Side,
  list: List,
  item: Listed[List][number],
): Thing {
  const items: unknown[] = ((doc[side] ??= {})[list] ??= []);
  return { list, side, index: items.push(item) - 1 };
}

/** Drops a side's empty lists, and its table if that then says nothing. */
export function tidyMission(doc: ScenarioDoc): void {
  for (const side of SIDES) {
    const said = Object.entries<unknown>(doc[side] ?? {}).filter(
      ([, it]) => it !== undefined && JSON.stringify(it) !== '[]',
    );
    doc[side] = said.length > 0 ? Object.fromEntries(said) : undefined;
  }
}

/** A rectangle at the middle of a side's own edge. */
export function atEdge(field: Field, side: Side, width: number, depth: number): SlabDoc {
  const north = side === 'red' ? depth / 2 : field.depth - depth / 2;
  return { at: [field.width / 2, north], width: Math.min(width, field.width), depth };
}

/** The keys of those in its box, first rank first. */
export function boxOf({ front, rear = [] }: TroopDoc): string[] {
  return [...front, ...rear];
}

export function ranked(box: string[]): Pick<TroopDoc, 'front' | 'rear'> {
  const rear = box.slice(IN_A_BOX / 2);
  return { front: box.slice(0, IN_A_BOX / 2), rear: rear.length > 0 ? rear : undefined };
}

export function troopOf({ name, figures, post }: Formation): TroopDoc {
  const [leader, [face, gap]] = [figures.find((it) => !it.place), post ?? ['right', 0]];
  return {
    name,
    ...ranked(figures.filter((it) => it.place).map((it) => it.key)),
    attached: leader && { profile: leader.key, post: face, gap: gap || undefined },
  };
}

/** Nobody is a unit by himself, so he gets the fewest plain warriors that make one. */
export function guarded({ key, profile }: RosterEntry, roster: RosterEntry[]): TroopDoc {
  const isPlain = ({ profile: { leader, stats } }: RosterEntry): boolean =>
    !leader && !stats.shot && !stats.skirmisher && stats.abilities.length === 0;
  const guard = roster.find((it) => it.key !== key && isPlain(it))?.key ?? key;
  return profile.stats.base > 1
    ? { ...ranked(Array<string>(IN_A_BOX).fill(guard)), attached: { profile: key, post: 'right' } }
    : ranked([guard, guard, key]);
}
