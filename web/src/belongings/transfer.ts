// Saving everything that a person has, and adding such a file to what he has.
import { Refusal } from '../api/problem';
import type { Problem } from '../api/types';
import { isPassed, markPassed, passedLessons } from '../battle/lessons/course';
import { journal, type Entry } from '../lab/journal.svelte';
import { activeEdition } from '../shelf/active-edition.svelte';
import type { Doc } from '../shelf/docs';
import { KINDS, shelfOf, type Item } from '../shelf/shelf.svelte';
import { download } from '../storage/download';
import { hasRoomFor } from '../storage/memory';
import { addBattles, ownBattles, recordOf, type Tick } from './battles';
import { MOST_BYTES, read, write, type AllButBattles, type SavedBattle } from './file';
import { addFiles, checkShape, newTo } from './shelves';

/** Besides its files, a browser is given their ids, the journal, lessons and seats. */
const SPARE_LETTERS = 20_000;

export interface Report {
  /** How many there were of each kind of thing, for those that there were any of. */
  counts: [kind: string, count: number][];
  /** Each with the number of things that it is about. */
  notes: [message: string, count: number][];
  problems: Problem[];
}

function reportOf(counts: Report['counts'], notes: Report['notes'], all: Problem[] = []): Report {
  const problems = [...new Map(all.map((it) => [it.code, it])).values()];
  const any = ([, count]: [string, number]): boolean => count > 0;
  return { counts: counts.filter(any), notes: notes.filter(any), problems };
}

/** Campaigns whose battles go by other ids. */
function relinked(campaigns: Item<Doc>[], ids: Map<string | undefined, string>): Item<Doc>[] {
  const relink = (key: string, value: unknown): unknown =>
    (key === 'battle' && ids.get(value as string)) || value;
  return JSON.parse(JSON.stringify(campaigns), relink) as Item<Doc>[];
}

export async function saveEverything(tick: Tick): Promise<Report> {
  const files = KINDS.map((kind) => [
    kind,
    shelfOf(kind)
      .read()
      .map(({ id, doc }) => ({ id, doc })),
  ]);
  const rest: AllButBattles = {
    files: Object.fromEntries(files) as AllButBattles['files'],
    rules: activeEdition.id,
    lessons: passedLessons().sort(),
    journal: journal.entries,
  };
  const [listed, battles] = [await ownBattles(), [] as Blob[]];
  // A battle's own id would let a reader of the file watch it.
  const aliases = new Map(listed.map(({ id }, index) => [id, `saved-${index}`]));
  rest.files.campaign = relinked(rest.files.campaign, aliases);
  let [room, unreadable, online] = [
    MOST_BYTES - new Blob([JSON.stringify(rest)]).size - 1024,
    0,
    0,
  ];
  for (const battle of listed) {
    const [{ players, progress }, record] = [battle, await recordOf(battle)];
    const id = aliases.get(battle.id);
    tick();
    if (!record) {
      unreadable++;
      continue;
    }
    const text = new Blob([JSON.stringify({ id, players, record } satisfies SavedBattle)]);
    room -= text.size + ',\n'.length;
    if (room < 0) break;
    battles.push(text);
    if (players.includes('guest') && !progress.outcome) online++;
  }
  download(
    `brick-conquest-${new Date().toLocaleDateString('sv')}.bricks`,
    await write(rest, battles),
  );
  return reportOf(
    [
      ['battle', battles.length],
      ...KINDS.map((kind): [string, number] => [kind, rest.files[kind].length]),
      ['lesson', rest.lessons.length],
      ['study', rest.journal.length],
    ],
    [
      ['belongings-online', online],
      ['belongings-unreadable', unreadable],
      ['belongings-left-out', listed.length - battles.length - unreadable],
    ],
  );
}

/** Changes nothing that he has. If it rejects, it has added nothing either. */
export async function openEverything(file: Blob, tick: Tick): Promise<Report> {
  const found = await read(file);
  const fresh = KINDS.flatMap((kind) =>
    newTo(kind, found.files[kind]).map((it) => ({ kind, ...it })),
  );
  if (!hasRoomFor(JSON.stringify([fresh, found.lessons, found.journal]).length + SPARE_LETTERS))
    throw Refusal.local('no-room-for-belongings');
  for (const { kind, doc } of fresh) await checkShape(kind, doc);
  // Battles are the last thing that can be refused.
  const battles = await addBattles(found.battles, tick);

  found.files.campaign = relinked(found.files.campaign, battles.ids);

  const ids = new Map<string, string>();
  const files = KINDS.map((kind): [string, number] => [
    kind,
    addFiles(kind, found.files[kind], ids),
  ]);
  const lessons = [...new Set(found.lessons)].filter((id) => !isPassed(id));
  lessons.forEach(markPassed);
  const rules = !activeEdition.isPicked && ids.get(found.rules);
  if (rules) activeEdition.id = rules;
  const renamed = (_: string, value: unknown): unknown => ids.get(value as string) ?? value;
  const studies = journal.adopt(JSON.parse(JSON.stringify(found.journal), renamed) as Entry[]);
  return reportOf(
    [['battle', battles.count], ...files, ['lesson', lessons.length], ['study', studies]],
    [
      ['belongings-not-added', battles.refused.length],
      ['belongings-rules', rules ? 1 : 0],
    ],
    battles.refused,
  );
}
