// The studies of this device, in IndexedDB. One that is under way is kept part by part.
import type { DBSchema } from 'idb';
import { Refusal } from '../../api/problem';
import type { Cut, PlannedStudy, StudyPart, StudyStatus } from '../../api/types';
import { MOST_RECENT } from '../../lab/recent';
import { indexedDatabase } from '../indexed-db';

export interface StoredStudy extends PlannedStudy {
  /** The JSON of its `NewStudy`. */
  request: string;
  /** Unix milliseconds. */
  started: number;
  /** The seeds before this one are played and kept. */
  next: number;
  cut: Cut | null;
  /** Whether its report is to have battles to watch, which take time. */
  withBattles: boolean;
  /** Its last status, once it is over. */
  end: StudyStatus | null;
}

export type Files = StudyPart['files'];

interface Schema extends DBSchema {
  studies: { key: string; value: StoredStudy; indexes: { started: number } };
  /** A file is its pieces in the order of their seeds. */
  pieces: { key: [id: string, name: string, seed: number]; value: string };
}

/** The name under which a study's merged results are kept, in one piece. */
const RESULTS = 'results.json';
const STORES = ['studies', 'pieces'] as const;

const stored = indexedDatabase<Schema>('brick-conquest-lab', 1, (database) => {
  database.createObjectStore('studies', { keyPath: 'id' }).createIndex('started', 'started');
  database.createObjectStore('pieces');
});

/** An array sorts after any text or number. */
const beginningWith = (...key: string[]): IDBKeyRange => IDBKeyRange.bound(key, [...key, []]);

function found(study: StoredStudy | undefined): StoredStudy {
  if (!study) throw Refusal.local('no-such-study');
  return study;
}

/** Whether it will play no more. */
export function isPlayed({ cut, next, seeds }: StoredStudy): boolean {
  return cut !== null || next >= seeds;
}

/** Keeps a new study, in place of those that the lab will no longer list. */
export function add(study: StoredStudy): Promise<void> {
  return stored(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    const [studies, pieces] = [writing.objectStore('studies'), writing.objectStore('pieces')];
    async function write(): Promise<void> {
      const latestFirst = (await studies.index('started').getAllKeys()).reverse();
      for (const id of latestFirst.slice(MOST_RECENT - 1)) {
        await studies.delete(id);
        await pieces.delete(beginningWith(id));
      }
      await studies.add(study);
    }
    await Promise.all([write(), writing.done]);
  });
}

export async function read(id: string): Promise<StoredStudy> {
  return found(await stored((database) => database.get('studies', id)));
}

/** None if there is no such file. */
export function piecesOf(id: string, name: string): Promise<string[]> {
  return stored((database) => database.getAll('pieces', beginningWith(id, name)));
}

export async function resultsOf(id: string): Promise<string | undefined> {
  return (await piecesOf(id, RESULTS))[0];
}

/**
 * Changes a study, replaces its results and lengthens its files, all or none. Nothing is done, and
 * it gives false, if the study is over or `change` gives null, as when another tab was quicker.
 */
export function amend(
  id: string,
  change: (study: StoredStudy) => Partial<StoredStudy> | null,
  { results, files = {} }: Partial<StudyPart> = {},
): Promise<boolean> {
  return stored(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    const [studies, pieces] = [writing.objectStore('studies'), writing.objectStore('pieces')];
    async function write(): Promise<boolean> {
      const study = found(await studies.get(id));
      const changed = study.end ? null : change(study);
      if (!changed) return false;
      await studies.put({ ...study, ...changed });
      if (results) await pieces.put(results, [id, RESULTS, 0]);
      for (const [name, text] of Object.entries(files)) {
        await pieces.put(text, [id, name, study.next]);
      }
      return true;
    }
    return (await Promise.all([write(), writing.done]))[0];
  });
}
