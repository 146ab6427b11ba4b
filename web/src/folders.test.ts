import { expect, test } from 'vitest';

type Sources = Record<string, string>;

const SOURCES: Sources = import.meta.glob<string>(['./**/*.{ts,svelte}', '!./**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A top-level folder, or a top-level file without its endings. */
const partAt = (url: URL): string => url.pathname.split(/[/.]/)[2] ?? '';

/** Each way round that imports lead, types included, as "api > i18n > api". */
function cycles(sources: Sources): string[] {
  const uses = new Map<string, Set<string>>();
  for (const [path, text] of Object.entries(sources)) {
    const file = new URL(path, 'file:///src/');
    const used = uses.get(partAt(file)) ?? new Set();
    for (const [, address = ''] of text.matchAll(/(?:from |import |import\()'(\.[^']+)'/g)) {
      const target = new URL(address, file);
      if (target.pathname.startsWith('/src/')) used.add(partAt(target));
    }
    used.delete(partAt(file));
    uses.set(partAt(file), used);
  }
  const [found, done] = [new Array<string>(), new Set<string>()];
  function walk(part: string, way: string[]): void {
    if (way.includes(part)) found.push([...way.slice(way.indexOf(part)), part].join(' > '));
    if (way.includes(part) || done.has(part)) return;
    for (const next of uses.get(part) ?? []) walk(next, [...way, part]);
    done.add(part);
  }
  for (const part of uses.keys()) walk(part, []);
  return found;
}

test('no folder of the client needs one that needs it', () => {
  expect(Object.keys(SOURCES)).toContain('./api/problem.ts');
  expect(cycles(SOURCES)).toEqual([]);
});

test('a cycle is found, however long', () => {
  const sources = {
    './a/one.ts': "import { two } from '../b/deep/two';",
    './b/deep/two.ts': "const three = await import('../../c.svelte');",
    './c.svelte.ts': "import type { One } from './a/one';",
  };
  expect(cycles(sources)).toEqual(['a > b > c > a']);
});
