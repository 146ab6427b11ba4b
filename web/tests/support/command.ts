import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BINARY } from './server';

/** What a command of the binary answers about a file, in JSON. */
export function answerOn(command: string, path: string): unknown {
  const args = [command, path, '--json', '--lang', 'en'];
  return JSON.parse(spawnSync(BINARY, args, { encoding: 'utf8' }).stdout);
}

/** The same for a file with this name and text. */
export function answerOnText(command: string, name: string, text: string): unknown {
  const folder = mkdtempSync(join(tmpdir(), 'brick-conquest-'));
  try {
    writeFileSync(join(folder, name), text);
    return answerOn(command, join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
