import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from './browser';
import { startServer, type GameServer } from './server';
import { visit, type Visit } from './table';

/** A server and a browser for a file's tests. A test fails if any of its pages logged a fault. */
export function useGame(): { open(path?: string, options?: BrowserContextOptions): Promise<Page> } {
  let server: GameServer;
  let browser: Browser;
  const visits: Visit[] = [];

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    expect(ended.flatMap(({ faults }) => faults)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await server.stop();
  });

  return {
    async open(path = '/', options = {}) {
      const opened = await visit(browser, new URL(path, server.url).href, options);
      visits.push(opened);
      return opened.page;
    },
  };
}
