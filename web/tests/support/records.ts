import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { answerOnText } from './command';
import { button, type Words } from './words';

/** Saves the open battle from its menu, and gives the file's text. */
export async function exportRecord(page: Page, t: Words): Promise<string> {
  await button(page, t('menu')).click();
  const saving = page.waitForEvent('download');
  await button(page, t('export-record')).click();
  const text = await readFile(await (await saving).path(), 'utf8');
  await button(page, t('close')).click();
  return text;
}

/** Goes to the first page and picks a file called battle.json there. */
export async function importRecord(page: Page, t: Words, text: string): Promise<void> {
  await page.getByRole('link', { name: t('home-link') }).click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, t('import-record')).click();
  const file = { name: 'battle.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

/** What `replay --json` prints, as far as the tests read it. */
interface Replayed {
  round: number;
  score: { red: number; blue: number };
  outcome: unknown;
  log: { text: string }[];
  dice: { first: number; last: number; proven: boolean }[];
}

export function replayed(record: string): Replayed {
  return answerOnText('replay', 'battle.json', record) as Replayed;
}

/** An edited record with its checksum made anew, as docs/formats.md describes. */
export function resealed(text: string): string {
  const record = { ...(JSON.parse(text) as object), checksum: undefined };
  const canonical = JSON.stringify(record, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  const checksum = createHash('sha256').update(canonical).digest('hex');
  return JSON.stringify({ ...record, checksum });
}
