import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.BRICK_CONQUEST ??
  fileURLToPath(new URL('../../../target/debug/brick-conquest', import.meta.url));
const START_TIMEOUT_MS = 20_000;
const STOP_TIMEOUT_MS = 5_000;

type Child = ChildProcessByStdio<null, Readable, Readable>;

export interface GameServer {
  /** The origin, without a trailing slash: `http://127.0.0.1:41234`. */
  url: string;
  /** The printed address, with the owner's secret. */
  ownerUrl: string;
  /** Kills the process, waits for `meanwhile`, and starts another on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  /** Ends the process and deletes its data. */
  stop(): Promise<void>;
}

/** Starts the game on a free port, with an empty data folder of its own. */
export async function startServer(): Promise<GameServer> {
  const data = await mkdtemp(join(tmpdir(), 'brick-conquest-'));
  const serve = (address: string): Child =>
    spawn(BINARY, ['serve', '--listen', address, '--data', data], {
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  let child = serve('127.0.0.1:0');
  const stop = async (): Promise<void> => {
    await end(child);
    await rm(data, { recursive: true, force: true });
  };
  try {
    const ownerUrl = await announcedAddress(child);
    const url = new URL(ownerUrl).origin;
    const restart: GameServer['restart'] = async (meanwhile) => {
      child.kill('SIGKILL');
      await Promise.all([once(child, 'exit'), meanwhile()]);
      child = serve(new URL(url).host);
      await announcedAddress(child);
    };
    return { url, ownerUrl, restart, stop };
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
      reject(new Error(`${BINARY} ${why}\n${stderr}`));
    };
    const timer = setTimeout(() => fail('printed no address'), START_TIMEOUT_MS);
    child.on('error', (error) => fail(`did not start (${error.message}); build it first`));
    child.on('close', (code) => fail(`exited with code ${code}`));
    child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
    createInterface({ input: child.stdout }).on('line', (line) => {
      const address = /http:\/\/\S+/.exec(line);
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
