import type { Page } from 'playwright-core';
import { button } from './words';

/** Enough of Windows-1251 for Russian letters but Ё. */
export function windows1251(text: string): Buffer {
  const codes = Array.from(text, (it) => it.charCodeAt(0));
  return Buffer.from(codes.map((code) => (code < 0x80 ? code : code - 0x350)));
}

/** Presses a button that asks for a file, and gives it one. */
export async function pick(page: Page, label: string, name: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}
