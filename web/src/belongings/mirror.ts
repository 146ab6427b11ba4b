// Keeps the owner's files and progress in his server's database. Every change is in the browser
// first, so one that the server has not heard of is sent by the next page that opens.
import { post } from '../api/http';
import { serverBack } from '../api/outage';
import { isOffline, problemsOf } from '../api/problem';
import type { Belonging } from '../api/types';
import { markPassed, passedLessons } from '../battle/lessons/course';
import { activeEdition } from '../shelf/active-edition.svelte';
import type { Doc, Kind } from '../shelf/docs';
import { keeping } from '../shelf/keeping.svelte';
import { KINDS, shelfOf, type Shelf } from '../shelf/shelf.svelte';
import { watchMemory } from '../storage/memory';
import { reconcile } from './reconcile';

const RULES = 'active-rules';
const MIRRORED = new RegExp(`^(shelf:|removed:|lesson:|${RULES}$)`);

let [isBusy, isDue, isSettling, areRulesPickedHere] = [false, false, false, false];

/** Resolves once the browser has what the server has. The rest goes on for as long as the page. */
export async function start(): Promise<void> {
  keeping.onServer = true;
  await exchange([]).catch(note);
  watchMemory((key) => {
    if (isSettling || !MIRRORED.test(key)) return;
    areRulesPickedHere ||= key === RULES;
    queueMicrotask(catchUp);
  });
  // Another browser may have changed something meanwhile.
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
  catchUp();
}

function catchUp(): void {
  isDue = true;
  if (!isBusy) void exchangeUntilAgreed();
}

async function exchangeUntilAgreed(): Promise<void> {
  isBusy = true;
  try {
    for (let changes: Belonging[] = []; isDue || changes.length > 0;) {
      isDue = false;
      changes = await exchange(changes);
    }
    keeping.problems = [];
  } catch (error) {
    note(error);
    if (isOffline(error)) void serverBack().then(catchUp);
  } finally {
    isBusy = false;
  }
}

function note(error: unknown): void {
  keeping.problems = problemsOf(error);
}

/** Sends changes, takes in the answer, and gives the changes that are left to send. */
async function exchange(changes: Belonging[]): Promise<Belonging[]> {
  const before = agreement();
  const kept = await post<Belonging[]>('belongings', changes);
  // Another tab has had an answer meanwhile, which may be later than this one.
  if (agreement() !== before) return exchange([]);
  const of = (kind: string): Belonging[] => kept.filter((it) => it.kind === kind);
  isSettling = true;
  try {
    const files = KINDS.flatMap((kind) => settleShelf(kind, of(kind)));
    return [...files, ...settleLessons(of('lesson')), ...settleRules(of('setting'))];
  } finally {
    isSettling = false;
  }
}

function agreement(): string {
  const items = KINDS.flatMap((kind): { seen?: string[] }[] => shelfOf(kind).read());
  return items.flatMap(({ seen = [] }) => seen).join();
}

function settleShelf(kind: Kind, kept: Belonging[]): Belonging[] {
  const shelf = shelfOf(kind) as Shelf<Doc>;
  const here = { items: shelf.read(), removed: shelf.removed.read(), takes: shelf.takes };
  const { amended, changes } = reconcile(kind, here, kept);
  shelf.amend(amended);
  const isUnheard = (id: string): boolean => changes.some((it) => it.id === id && !it.value);
  if (!here.removed.every(({ id }) => isUnheard(id)))
    shelf.removed.change((all) => all.filter(({ id }) => isUnheard(id)));
  return changes;
}

function settleLessons(kept: Belonging[]): Belonging[] {
  const passed = passedLessons();
  for (const { id } of kept) if (!passed.includes(id)) markPassed(id);
  const unheard = passed.filter((id) => !kept.some((it) => it.id === id));
  return unheard.map((id) => ({ kind: 'lesson', id, value: 'passed', revision: 0 }));
}

/** A new browser starts with the rules that were picked last. One that has picked keeps its own. */
function settleRules(kept: Belonging[]): Belonging[] {
  const row = kept.find(({ id }) => id === RULES);
  if (row?.value && !activeEdition.isPicked && !areRulesPickedHere) activeEdition.id = row.value;
  const value = activeEdition.id;
  areRulesPickedHere &&= value !== (row?.value ?? '');
  const isUnheard = areRulesPickedHere || (!row && value);
  return isUnheard ? [{ kind: 'setting', id: RULES, value, revision: row?.revision ?? 0 }] : [];
}
