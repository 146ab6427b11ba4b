// A page is `/battle/ID` on the binary and `BASE/?/battle/ID` on the site. Tests write the first.
import type { Locator, Page } from 'playwright-core';

/** Where the file server has the site. */
export const SITE_FOLDER = '/games/brick/';

const isSite = (address: string | URL): boolean => new URL(address).pathname === SITE_FOLDER;

/** The address of a path, in the game that another address is of. A whole address stays as it is. */
export function addressOf(path: string, beside: string): string {
  if (!path.startsWith('/') || !isSite(beside)) return new URL(path, beside).href;
  const { pathname, search, hash } = new URL(path, beside);
  const route = pathname + search.replace('?', '&');
  return new URL(SITE_FOLDER + (route === '/' ? '' : `?${route}`) + hash, beside).href;
}

/** The page that an address names, without its query and fragment. */
export function pathOf(address: string | URL): string {
  const { pathname, search } = new URL(address);
  return isSite(address) ? (/^\?(\/[^&]*)/.exec(search)?.[1] ?? '/') : pathname;
}

export async function goTo(page: Page, path: string): Promise<void> {
  await page.goto(addressOf(path, page.url()));
}

/** The links that lead to a path. */
export function linksTo(page: Page, path: string): Locator {
  return page.locator(`a[href$="${path}"]`);
}

/** Waits until the page is that of a battle, and gives its id. */
export async function battleOf(page: Page): Promise<string> {
  await page.waitForURL((url) => pathOf(url).startsWith('/battle/'));
  return pathOf(page.url()).slice('/battle/'.length);
}
