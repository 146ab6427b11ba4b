import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { goTo } from './addresses';
import { button, type Words } from './words';

/** As much of the file as tests look into. */
export interface Saved {
  format: number;
  files: Record<string, { id: string; doc: Record<string, unknown> }[]>;
  rules: string;
  lessons: string[];
  journal: { question: unknown }[];
  battles: {
    players: unknown[];
    record: { steps: unknown[]; dice: { seed: string | null }[]; play?: unknown };
  }[];
}

export const SAMPLE = (): Buffer =>
  readFileSync(new URL('../samples/belongings-1.bricks', import.meta.url));

export const unpacked = (file: Buffer): Saved => JSON.parse(gunzipSync(file).toString()) as Saved;

export function edited(file: Buffer, edit: (saved: Saved) => unknown): Buffer {
  const saved = unpacked(file);
  edit(saved);
  return gzipSync(JSON.stringify(saved));
}

/** What a file holds, without the ids and the dice to come, which every copy has its own of. */
export function contentOf(file: Buffer): unknown {
  const { files, rules, lessons, journal, battles } = unpacked(file);
  return {
    docs: Object.entries(files).flatMap(([kind, items]) => items.map(({ doc }) => [kind, doc])),
    rules: files.ruleset?.find(({ id }) => id === rules)?.doc,
    lessons,
    journal,
    battles: battles.map(({ players, record }) => [players, record.steps, record.play]),
  };
}

/** Reads the dialog that tells how it went, and closes it. */
async function outcome(page: Page, t: Words): Promise<string> {
  const said = await page
    .getByRole('dialog')
    .filter({ hasNotText: t('belongings-busy') })
    .innerText();
  await button(page, t('close')).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  return said;
}

export async function saveEverything(page: Page, t: Words): Promise<Buffer> {
  await goTo(page, '/');
  const saving = page.waitForEvent('download');
  await button(page, t('belongings-save')).click();
  const file = await readFile(await (await saving).path());
  await outcome(page, t);
  return file;
}

/** On the first page. Gives what the game says of it. */
export async function openEverything(page: Page, t: Words, buffer: Buffer): Promise<string> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, t('belongings-open')).click();
  await (await choosing).setFiles({ name: 'a.bricks', mimeType: 'application/gzip', buffer });
  return outcome(page, t);
}
