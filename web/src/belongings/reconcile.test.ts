import { expect, test, vi } from 'vitest';
import type { Belonging } from '../api/types';
import type { Doc } from '../shelf/docs';
import type { Item, Removed } from '../shelf/shelf.svelte';
import { reconcile } from './reconcile';

vi.mock('../i18n/language.svelte', () => ({ t: (id: string) => id }));

type Database = Map<string, Belonging>;

class Browser {
  readonly items = new Map<string, Item<Doc>>();
  readonly removed: Removed[] = [];

  get names(): unknown[] {
    return [...this.items.values()].map(({ doc }) => doc.name).sort();
  }

  save(name: string, id = 'a'): void {
    this.items.set(id, { ...this.items.get(id), id, doc: { format: 1, name } });
  }

  remove(id = 'a'): void {
    this.removed.push({ id, seen: this.items.get(id)?.seen ?? [] });
    this.items.delete(id);
  }

  /** Sends its changes, and hears no answer. Says whether there were any. */
  send(database: Database): boolean {
    const takes = ({ format }: Doc): boolean => format === 1;
    const here = { items: [...this.items.values()], removed: this.removed, takes };
    const { amended, changes } = reconcile('army', here, [...database.values()]);
    for (const [id, item] of amended)
      void (item ? this.items.set(id, item) : this.items.delete(id));
    for (const it of changes) database.set(it.id, { ...it, revision: it.revision + 1 });
    return changes.length > 0;
  }
}

/** The names that all of them end up with. */
function agreed(database: Database, ...browsers: Browser[]): unknown[] | undefined {
  for (const browser of [...browsers, ...browsers]) {
    if (browser.send(database)) expect(browser.send(database)).toBe(false);
  }
  for (const browser of browsers) expect(browser.names).toEqual(browsers[0]?.names);
  return browsers[0]?.names;
}

function sharing(name: string): [Database, Browser, Browser] {
  const all: [Database, Browser, Browser] = [new Map(), new Browser(), new Browser()];
  all[1].save(name);
  expect(agreed(...all)).toEqual([name]);
  return all;
}

/** A name to save it under, null to delete it, or nothing. */
type Deed = string | null | undefined;

test.each<[Deed, Deed, string[]]>([
  ['Levy', undefined, ['Levy']],
  [undefined, 'Levy', ['Levy']],
  ['Levy', 'Levy', ['Levy']],
  ['Levy', 'Horde', ['Horde', 'Levy']],
  [null, undefined, []],
  [null, null, []],
  [null, 'Horde', ['Horde']],
  ['Levy', null, ['Levy']],
])('%s in one browser and %s in another leave %j', (first, second, names) => {
  const [database, ...browsers] = sharing('Crown');
  browsers.forEach((browser, index) => {
    const deed = [first, second][index];
    if (deed === null) browser.remove();
    else if (deed) browser.save(deed);
  });
  expect(agreed(database, ...browsers)).toEqual(names);
});

test('answers that were lost make no copies, even if the edits are undone', () => {
  const [database, browser, other] = sharing('Crown');
  for (const name of ['C', 'Cl', 'Clan', 'Crown']) {
    browser.save(name);
    expect(browser.send(database)).toBe(true);
  }
  expect(agreed(database, browser, other)).toEqual(['Crown']);
});

test('a browser that has lost a file deletes nothing, and gets it back', () => {
  const [database, browser] = sharing('Crown');
  browser.items.clear();
  expect(agreed(database, browser)).toEqual(['Crown']);
});

test('a new or a restored database costs the browser nothing', () => {
  const [database, browser] = sharing('Crown');
  const backup = new Map(database);
  browser.save('Levy');
  agreed(database, browser);
  expect(agreed(backup, browser, new Browser())).toEqual(['Crown', 'Levy']);
  expect(agreed(new Map(), browser, new Browser())).toEqual(['Crown', 'Levy']);
});

test.each(['{"format":2}', '{"cut'])('%s stays on the server as it is', (value) => {
  const row = { kind: 'army', id: 'a', value, revision: 1 };
  const [database, browser] = [new Map([['a', row]]), new Browser()];
  expect(agreed(database, browser)).toEqual([]);
  browser.save('Levy');
  expect([agreed(database, browser), database.get('a')]).toEqual([['Levy'], row]);
});
