import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button, type Words } from './words';

/** The text of the file that a button saves. */
export async function saved(page: Page, label: string): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFile(await (await download).path(), 'utf8');
}

export function rowsOf(csv: string): number {
  return csv.trim().split('\n').length - 1;
}

/** Starts a study from the form. Bots take as long as the machine needs, so nothing hurries them. */
export async function startStudy(page: Page, t: Words, battles: number): Promise<void> {
  await page.getByLabel(t('lab-battles')).fill(`${battles}`);
  await button(page, t('lab-start')).click();
  page.setDefaultTimeout(0);
}

/** Waits until at least so many battles are played, and gives how many are. */
export async function untilPlayed(page: Page, battles: number): Promise<number> {
  const played = await page.waitForFunction((least) => {
    const value = document.querySelector('progress')?.value ?? 0;
    return value >= least && value;
  }, battles);
  return Number(await played.jsonValue());
}
