// The one file with everything that a person has. docs/formats.md describes it.
import { Refusal } from '../api/problem';
import type { Player } from '../api/types';
import { t } from '../i18n/language.svelte';
import { isSound, type Entry } from '../lab/journal.svelte';
import type { Doc, Kind } from '../shelf/docs';
import { KINDS, shelfOf, type Item, type Shelf } from '../shelf/shelf.svelte';
import { compress, decompress } from '../storage/packing';
import type { BattleRecord } from './matching';

/** Raise it whenever one of its parts gets a new format, and keep a sample of each among the tests. */
const FORMAT = 1;
const KIND = 'brick-conquest-belongings';
const MOST_MEGABYTES = 256;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** Of one kind. */
const MOST_FILES = 2000;
const GZIP = '31,139';

export interface SavedBattle {
  /** What the file’s campaigns know it by. */
  id?: string;
  /** A finished battle's record does not say who played it. */
  players: [Player, Player];
  record: BattleRecord;
}

export interface Belongings {
  files: Record<Kind, Item<Doc>[]>;
  /** The id of the edition in use; empty for the built-in one. */
  rules: string;
  lessons: string[];
  journal: Entry[];
  /** The latest first. */
  battles: SavedBattle[];
}

export type AllButBattles = Omit<Belongings, 'battles'>;

/** Battles come as their JSON, which a browser may keep on its disk. */
export function write(rest: AllButBattles, battles: Blob[]): Promise<Blob> {
  const head = JSON.stringify({ kind: KIND, format: FORMAT, ...rest }).slice(0, -1);
  const lines = battles.flatMap((battle, index) => [index > 0 ? ',\n' : '\n', battle]);
  return compress(new Blob([head, ',"battles":[', ...lines, '\n]}\n']), 'gzip');
}

export const damaged = (): Refusal => Refusal.local('belongings-damaged');

const tooLarge = (): Refusal =>
  Refusal.local(
    'belongings-too-large',
    t('refused-belongings-too-large', { megabytes: MOST_MEGABYTES, files: MOST_FILES }),
  );

/** Rejects with a `Refusal` unless all of it has the right shape. */
export async function read(file: Blob): Promise<Belongings> {
  if (file.size > MOST_BYTES) throw tooLarge();
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(Refusal.local('unreadable')));
  const bytes = new Uint8Array(buffer);
  if (bytes.subarray(0, 2).join() !== GZIP) throw Refusal.local('not-belongings');
  try {
    const unpacked = await decompress(bytes, 'gzip', MOST_BYTES);
    if (unpacked === 'too-large') throw tooLarge();
    const found = JSON.parse(await unpacked.text()) as Belongings & Record<string, unknown>;
    if (found.kind !== KIND) throw Refusal.local('not-belongings');
    if (Number(found.format) > FORMAT) throw Refusal.local('belongings-newer');
    found.files.campaign ??= [];
    if (KINDS.some((kind) => found.files[kind].length > MOST_FILES)) throw tooLarge();
    if (found.format !== FORMAT || !isWhole(found)) throw damaged();
    return found;
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

const isText = (it: unknown): it is string => typeof it === 'string';
const isId = (it: unknown): boolean => isText(it) && /^[\w-]{1,64}$/.test(it);

function isNamed({ name = '' }: Doc): boolean {
  return isText(name) || (isText(name.en) && isText(name.ru));
}

/** It may throw on a part of the wrong shape. A file and a record are for the game to judge. */
function isWhole({ files, rules, lessons, journal, battles }: Belongings): boolean {
  const fits = (kind: Kind): boolean => {
    const { takes } = shelfOf(kind) as Shelf<Doc>;
    return files[kind].every(({ id, doc }) => isId(id) && takes(doc) && isNamed(doc));
  };
  const isBattle = ({ players, record }: SavedBattle): boolean =>
    [players, record.steps, record.dice].every(Array.isArray) &&
    record.setup.forces !== undefined &&
    record.dice.every(({ commitment }) => isText(commitment));
  return (
    KINDS.every(fits) &&
    isText(rules) &&
    lessons.every(isId) &&
    journal.every((it) => isId(it.id) && Number.isSafeInteger(it.started) && isSound(it)) &&
    battles.every(isBattle)
  );
}
