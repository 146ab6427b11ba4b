import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from './browser';
import { startServer, type GameServer } from './server';
import { visit, type Visit } from './table';

export interface Game extends Pick<GameServer, 'restart'> {
  /** The address that the program printed. */
  readonly ownerUrl: string;
  open(path?: string, options?: BrowserContextOptions): Promise<Page>;
}

/** Chromium itself logs this for each attempt to reach a server that is down. */
const KNOCK = /^WebSocket connection to .* failed/;

/** A server and a browser for a file's tests. A test fails if any of its pages logged a fault. */
export function useGame(): Game {
  let server: GameServer;
  let browser: Browser;
  const visits: Visit[] = [];
  let restarted = false;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    const faults = ended.flatMap((it) => it.faults).filter((it) => !(restarted && KNOCK.test(it)));
    restarted = false;
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await server.stop();
  });

  return {
    get ownerUrl() {
      return server.ownerUrl;
    },
    async open(path = '/', options = {}) {
      const opened = await visit(browser, new URL(path, server.url).href, options);
      visits.push(opened);
      return opened.page;
    },
    restart(meanwhile) {
      restarted = true;
      return server.restart(meanwhile);
    },
  };
}
