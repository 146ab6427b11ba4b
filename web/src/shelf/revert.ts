// Taking one change back out of a file that another tab has changed since.

type Table = Record<string, unknown>;

/** Their entries, unlike the parts of any other table, come and go one by one. */
const COLLECTIONS = ['profiles', 'abilities', 'terrain', 'tags'];

const isTable = (it: unknown): it is Table => typeof it === 'object' && !!it && !Array.isArray(it);

/** A list of things. A point is one value, and never half undone. */
const isList = (it: unknown): it is unknown[] => Array.isArray(it) && typeof it[0] !== 'number';

const keysOf = (...tables: object[]): string[] => [...new Set(tables.flatMap(Object.keys))];

/** 1 for equal values, down to 0 for those with nothing in common. */
function likeness(a: unknown, b: unknown): number {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return Number(a === b);
  const parts = keysOf(a, b).map((key) => likeness((a as Table)[key], (b as Table)[key]));
  return parts.length > 0 ? parts.reduce((sum, it) => sum + it) / parts.length : 1;
}

export const same = (a: unknown, b: unknown): boolean => likeness(a, b) === 1;

/** `now`, without the change from `before` to `after`. What has been changed again stays. */
export function revert<T>(now: T, before: T, after: T): T {
  if (same(before, after)) return now;
  if (same(now, after)) return before;
  if (isTable(now) && isTable(before) && isTable(after))
    return revertTable(now, before, after) as T;
  if (isList(now)) {
    // A file leaves an empty list out.
    const [was, made] = [before ?? [], after ?? []];
    if (isList(was) && isList(made)) return revertList(now, was, made) as T;
  }
  return now;
}

function revertTable(now: Table, before: Table, after: Table): Table {
  const pairs = keysOf(before, now).map((key) => {
    const each = COLLECTIONS.includes(key) && isTable(now[key]) && !same(now[key], after[key]);
    const none = each ? {} : undefined;
    return [key, revert(now[key], before[key] ?? none, after[key] ?? none)];
  });
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) as Table;
}

function revertList(now: unknown[], before: unknown[], after: unknown[]): unknown[] {
  const [was, is] = [counterparts(after, before), counterparts(after, now)];
  const places = now.map((item) => [item]);
  for (const [index, place] of is) {
    const old = was.get(index);
    if (old !== undefined) places[place] = [revert(now[place], before[old], after[index])];
    else if (same(now[place], after[index])) places[place] = [];
  }
  // What the change removed comes back behind whatever stood before it.
  const [became, first] = [new Map([...was].map(([index, old]) => [old, index])), [] as unknown[]];
  let behind = first;
  before.forEach((item, old) => {
    const index = became.get(old);
    if (index === undefined) behind.push(item);
    else behind = places[is.get(index) ?? -1] ?? behind;
  });
  return [...first, ...places.flat()];
}

/** Which item of `to` each of `from` has become: the pairing, in order, that keeps the most alike. */
function counterparts(from: unknown[], to: unknown[]): Map<number, number> {
  const worth = from.map((a) => to.map((b) => 0.01 + likeness(a, b) ** 3));
  const best = from.map(() => to.map(() => 0));
  const rest = (i: number, j: number): number => best[i]?.[j] ?? 0;
  const paired = (i: number, j: number): number => (worth[i]?.[j] ?? 0) + rest(i + 1, j + 1);
  for (let i = from.length; i--;)
    for (let j = to.length; j--;)
      (best[i] as number[])[j] = Math.max(paired(i, j), rest(i + 1, j), rest(i, j + 1));
  const pairs = new Map<number, number>();
  for (let i = 0, j = 0; i < from.length && j < to.length;) {
    if (rest(i, j) === paired(i, j)) pairs.set(i++, j++);
    else if (rest(i, j) === rest(i + 1, j)) i++;
    else j++;
  }
  return pairs;
}
