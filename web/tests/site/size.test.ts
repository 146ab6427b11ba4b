// offline.test.ts holds that nothing more is fetched before the first order.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const SITE = new URL('../../../target/site/', import.meta.url);
const read = (file: string): Buffer => readFileSync(new URL(file, SITE));

test('the page, all that it names and its worker are under 700 KB gzipped', () => {
  const named = read('index.html')
    .toString()
    .match(/assets\/[^"]+/g);
  const worker = readdirSync(new URL('assets', SITE)).find((it) => it.startsWith('first.worker'));
  const files = ['index.html', ...(named ?? []), `assets/${worker}`];
  expect(files.filter((it) => it.endsWith('.bin'))).toHaveLength(1);
  expect(files.reduce((sum, it) => sum + gzipSync(read(it)).length, 0)).toBeLessThan(700_000);
});
