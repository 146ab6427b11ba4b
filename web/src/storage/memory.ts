// The only door to the browser's storage. docs/formats.md lists every key.

/** A value whose shape changes needs a new version, so that no release writes over another's. */
const VERSION = 1;

export function storageKey(key: string): string {
  return `brick-conquest:${key}:${VERSION}`;
}

/** Null where there is none, or the browser forbids storage. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(storageKey(key));
  } catch {
    return null;
  }
}

/** What follows a prefix, in each key that has it. */
export function keysAfter(prefix: string): string[] {
  const [before = '', after = ''] = storageKey(`${prefix}*`).split('*');
  try {
    const keys = Object.keys(localStorage);
    const found = keys.filter((key) => key.startsWith(before) && key.endsWith(after));
    return found.map((key) => key.slice(before.length, -after.length));
  } catch {
    return [];
  }
}

/** Whether so many more letters could be stored. */
export function hasRoomFor(letters: number): boolean {
  const fits = store('trial', ' '.repeat(letters));
  if (fits) localStorage.removeItem(storageKey('trial'));
  return fits;
}

const watchers: ((key: string) => void)[] = [];

/** Calls back whenever this page stores a value, or tries to. */
export function watchMemory(watcher: (key: string) => void): void {
  watchers.push(watcher);
}

/** Returns whether it was stored: storage may be forbidden or full. */
export function remember(key: string, value: string): boolean {
  const stored = store(key, value);
  for (const watcher of watchers) watcher(key);
  return stored;
}

function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(storageKey(key), value);
    return true;
  } catch {
    return false;
  }
}
