// A slow phone on a middling line, and a file host that compresses text as the usual ones do.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { paceTaps } from '../../tests/support/taps';

const SITE = fileURLToPath(new URL('../../../target/site', import.meta.url));
const BYTES_A_MS = 10e6 / 8 / 1000;
const LATENCY_MS = 40;
const TEXTS: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** What a worker was asked, and how long it took to answer once slowed. */
export interface Task {
  name: string;
  ms: number;
  /** How many turns had begun in the battle that it was given. */
  turns: number;
}

/** Chromium slows only a page's own thread, so each worker waits out the rest of its slower time. */
function slowWorker(times: number): void {
  const [post, tasks] = [self.postMessage.bind(self), new BroadcastChannel('tasks')];
  let [name, began, given] = ['', 0, ''];
  self.addEventListener('message', ({ data }) => {
    [name, began] = [String(data.path), performance.now()];
    given = String(data.argumentList?.[0]?.value);
  });
  self.postMessage = ((answer: unknown) => {
    const ms = (performance.now() - began) * times;
    while (performance.now() < began + ms);
    post(answer);
    tasks.postMessage({ name, ms, turns: given.split('"event":"turn"').length - 1 });
  }) as typeof self.postMessage;
}

export interface Phone {
  page: Page;
  url: string;
  /** All that the host has sent, in bytes on the line. */
  sent: Map<string, number>;
  tasks(): Promise<Task[]>;
  close(): Promise<void>;
}

/** A browser that has never seen the site, with its CPU slowed so many times. */
export async function phone(
  browser: Browser,
  slowed: number,
  screen: BrowserContextOptions,
): Promise<Phone> {
  const files = new Map<string, Buffer>();
  for (const entry of readdirSync(SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const prelude = path.includes('.worker-') ? `(${slowWorker})(${slowed});` : '';
    const bytes = Buffer.concat([Buffer.from(prelude), readFileSync(path)]);
    files.set(`/${relative(SITE, path)}`, extname(path) in TEXTS ? gzipSync(bytes) : bytes);
  }
  const sent = new Map<string, number>();
  // One line for all, so that workers' and the service worker's requests are slowed too.
  let freeAt = 0;
  const host = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'file:').pathname.replace(/\/$/, '/index.html');
    const [body, type] = [files.get(path), TEXTS[extname(path)]];
    if (!body) return void response.writeHead(404).end();
    sent.set(path, (sent.get(path) ?? 0) + body.length);
    freeAt = Math.max(freeAt, performance.now() + LATENCY_MS) + body.length / BYTES_A_MS;
    const headers = type ? { 'content-type': type, 'content-encoding': 'gzip' } : {};
    setTimeout(() => response.writeHead(200, headers).end(body), freeAt - performance.now());
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');

  const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...screen });
  await paceTaps(context);
  await context.addInitScript(() => {
    const tasks: Task[] = [];
    const channel = new BroadcastChannel('tasks');
    channel.onmessage = ({ data }) => tasks.push(data);
    Object.assign(window, { tasks, channel });
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowed });
  return {
    page,
    url: `http://127.0.0.1:${(host.address() as AddressInfo).port}/`,
    sent,
    tasks: () => page.evaluate(() => (window as unknown as { tasks: Task[] }).tasks.splice(0)),
    async close() {
      await context.close();
      host.close().closeAllConnections();
    },
  };
}
