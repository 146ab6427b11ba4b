// A spectator's socket, through which a benchmark sees what a player sees on the table.
import type { Page } from 'playwright-core';
import type { Answer, Notice, Now, Request, Scene } from '../../src/api/types';
import { withChanges } from '../../src/battle/story';

export interface Watcher {
  /** The battle as it is now. */
  look(): Promise<{ scene: Scene; now: Now }>;
  ask<T>(request: Request): Promise<T>;
}

export async function watch(page: Page, battle: string): Promise<Watcher> {
  const socket = await page.evaluateHandle(async (id) => {
    const link = new WebSocket(`ws://${location.host}/api/battles/${id}/socket`);
    const news: Notice[] = [];
    let answered = (notice: Notice): unknown => notice;
    link.onmessage = ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      if ('id' in notice) answered(notice);
      else news.push(notice);
    };
    await new Promise((open) => (link.onopen = open));
    link.send(JSON.stringify({ type: 'hello' }));
    const ask = (request: Request): Promise<Notice> =>
      new Promise((resolve) => {
        answered = resolve;
        link.send(JSON.stringify({ id: 0, ...request }));
      });
    return { news, ask };
  }, battle);

  async function ask<T>(request: Request): Promise<T> {
    const notice = await socket.evaluate((it, asked) => it.ask(asked), request);
    if (notice.type !== 'answer') throw new Error(JSON.stringify(notice));
    return Object.values(notice.answer satisfies Answer)[0] as T;
  }

  let seen: { scene: Scene; now: Now } | undefined;
  async function look(): Promise<{ scene: Scene; now: Now }> {
    const version = await ask<number>({ type: 'ping' });
    while (!seen || seen.now.version < version) {
      for (const it of await socket.evaluate(({ news }) => news.splice(0))) {
        const before = it.type === 'welcome' ? it.scene : seen?.scene;
        if (!before || !('beats' in it)) continue;
        seen = { scene: withChanges(before, ...it.beats.map((beat) => beat.changes)), now: it.now };
      }
    }
    return seen;
  }
  return { look, ask };
}
