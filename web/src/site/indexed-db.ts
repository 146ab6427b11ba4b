import { openDB, type IDBPDatabase } from 'idb';
import { Refusal } from '../api/problem';

type Use<Schema> = <T>(use: (database: IDBPDatabase<Schema>) => Promise<T>) => Promise<T>;

/** Safari drops a connection while a page is in the background, and says so only at its next use. */
const isDropped = (error: unknown): boolean =>
  error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);

/** The way to use a database. It opens when first needed, and any failure is a `Refusal`. */
export function indexedDatabase<Schema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): Use<Schema> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => (opening = undefined);
  const open = (): Promise<IDBPDatabase<Schema>> =>
    openDB<Schema>(name, version, {
      upgrade,
      // A newer release in another tab must not wait for this one.
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });

  return async (use) => {
    try {
      return await use(await (opening ??= open())).catch(async (error: unknown) => {
        if (!isDropped(error)) throw error;
        return use(await (opening = open()));
      });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const name = error instanceof DOMException ? error.name : '';
      if (name !== 'QuotaExceededError') forget();
      if (name === 'VersionError') throw Refusal.local('newer-storage');
      throw Refusal.local(name === 'QuotaExceededError' ? 'storage-full' : 'no-storage');
    }
  };
}
