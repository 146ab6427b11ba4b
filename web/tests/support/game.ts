import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { addressOf } from './addresses';
import { launchBrowser } from './browser';
import { startServer, startSite, type GameServer } from './server';
import { visit, type Visit, type VisitOptions } from './table';

/** Whether this run is of the static site. Otherwise it is of the binary. */
export const ON_SITE = process.env.CONNECTION === 'site';

/** A test of what only a server has, in a file whose other tests run on both. */
export const serverTest = test.skipIf(ON_SITE);

export interface Game extends Readonly<Omit<GameServer, 'stop'>> {
  /** Opens a path such as `/battle/ID`, or a whole address, in a browser of its own. */
  open(path?: string, options?: VisitOptions): Promise<Page>;
}

/** Chromium itself logs this for each attempt to reach a server that is down. */
const KNOCK =
  /^WebSocket connection to .* failed|net::ERR_(CONNECTION_(REFUSED|RESET)|EMPTY_RESPONSE)$/;

/** A server and a browser for a file's tests. A test fails if any of its pages logged a fault. */
export function useGame(start = ON_SITE ? startSite : startServer, { webGl = false } = {}): Game {
  let server: GameServer;
  let browser: Browser;
  const visits: Visit[] = [];
  let restarted = false;

  beforeAll(async () => {
    [server, browser] = await Promise.all([start(), launchBrowser({ webGl })]);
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
    get url() {
      return server.url;
    },
    get folder() {
      return server.folder;
    },
    get ownerUrl() {
      return server.ownerUrl;
    },
    async open(path = '/', options = {}) {
      const opened = await visit(browser, addressOf(path, server.url), options);
      visits.push(opened);
      return opened.page;
    },
    log: () => server.log(),
    restart(meanwhile) {
      restarted = true;
      return server.restart(meanwhile);
    },
  };
}
