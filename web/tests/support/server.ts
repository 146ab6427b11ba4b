import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { SITE_FOLDER } from './addresses';

export const BINARY =
  process.env.BRICK_CONQUEST ??
  fileURLToPath(new URL('../../../target/debug/brick-conquest', import.meta.url));
const SITE = fileURLToPath(new URL('../../../target/site', import.meta.url));
const HOST = '127.0.0.1';
const START_TIMEOUT_MS = 20_000;
const STOP_TIMEOUT_MS = 5_000;

type Child = ChildProcessByStdio<null, Readable, Readable>;

export interface GameServer {
  /** The first page. */
  url: string;
  /** The printed address, with the owner's secret. The site has no owner, and gives its first page. */
  ownerUrl: string;
  /** The binary's data, or the copy of the site that is served. */
  folder: string;
  /** What it has written to standard error, where the file server logs each request. */
  log(): string;
  /** Kills the process, waits for `meanwhile`, and starts another on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  /** Ends the process and deletes its data. */
  stop(): Promise<void>;
}

const scratch = (): Promise<string> => mkdtemp(join(tmpdir(), 'brick-conquest-'));

/** Starts the game on a free port, with an empty data folder of its own. */
export async function startServer(): Promise<GameServer> {
  const data = await scratch();
  return start(data, (port) => [BINARY, 'serve', '--listen', `${HOST}:${port}`, '--data', data]);
}

/** Serves a copy of the site under a sub-path, by a server that knows nothing but files. */
export async function startSite(): Promise<GameServer> {
  if (!existsSync(SITE)) throw new Error(`There is no ${SITE}; run scripts/site first`);
  const root = await scratch();
  const folder = join(root, SITE_FOLDER);
  await cp(SITE, folder, { recursive: true });
  const command = ['python3', '-u', '-m', 'http.server', '--bind', HOST, '--directory', root];
  const server = await start(root, (port) => [...command, port]);
  const url = new URL(SITE_FOLDER, server.url).href;
  return { ...server, url, ownerUrl: url, folder };
}

async function start(folder: string, command: (port: string) => string[]): Promise<GameServer> {
  let log = '';
  const serve = (port: string): Child => {
    const [program = '', ...args] = command(port);
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
    return child;
  };
  let child = serve('0');
  const stop = async (): Promise<void> => {
    await end(child);
    await rm(folder, { recursive: true, force: true });
  };
  try {
    const ownerUrl = await announcedAddress(child);
    const { href: url, port } = new URL('/', ownerUrl);
    const restart: GameServer['restart'] = async (meanwhile) => {
      child.kill('SIGKILL');
      await once(child, 'exit');
      try {
        await meanwhile();
      } finally {
        child = serve(port);
        await announcedAddress(child);
      }
    };
    return { url, ownerUrl, folder, log: () => log, restart, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function announcedAddress(child: Child): Promise<string> {
  return new Promise((resolve, reject) => {
    let stderr = '';
    const fail = (why: string): void => {
      clearTimeout(timer);
      reject(new Error(`${child.spawnfile} ${why}\n${stderr}`));
    };
    const timer = setTimeout(() => fail('printed no address'), START_TIMEOUT_MS);
    child.on('error', (error) => fail(`did not start (${error.message}); build it first`));
    child.on('close', (code) => fail(`exited with code ${code}`));
    child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    createInterface({ input: child.stdout }).on('line', (line) => {
      const address = /http:\/\/[^\s)]+/.exec(line);
      if (!address) return;
      clearTimeout(timer);
      resolve(address[0]);
    });
  });
}

async function end(child: Child): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  // An open WebSocket can hold up a graceful shutdown.
  const timer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
  child.kill();
  await exited;
  clearTimeout(timer);
}
