import { lookUp, post } from '../api/http';
import { Refusal } from '../api/problem';
import type { Problem } from '../api/types';
import { download } from '../storage/download';
import { activeRules } from './active-rules.svelte';
import type { Doc, Docs, Kind } from './docs';
import { nameOf } from './names';
import type { Item } from './shelf.svelte';

/** A faulty file gives what could be read of it, if anything. */
interface Opened<T> {
  doc: T | null;
  errors: Problem[];
}

/** Past every limit of the game's, which refuses a longer file by its start alone. */
const MOST_SENT = 2 ** 21;

/** A file's bytes as the game takes them. */
export async function base64Of(file: Blob): Promise<string> {
  const buffer = await file
    .slice(0, MOST_SENT)
    .arrayBuffer()
    .catch(() => {
      throw Refusal.local('unreadable');
    });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));
}

const goesByRules = (kind: Kind): boolean => kind !== 'ruleset';

/** Reads a file, or a file's text, under the rules in use. */
export async function openFile<K extends Kind>(
  kind: K,
  file: Blob | string,
): Promise<Opened<Docs[K]>> {
  const rules = goesByRules(kind) ? activeRules.text : null;
  return post(`files/${kind}`, { base64: await base64Of(new Blob([file])), rules });
}

/** The files that the program comes with. There is one ruleset, and no position. */
export function fetchBuiltIn<K extends Kind>(kind: K): Promise<Item<Docs[K]>[]> {
  return lookUp(`files/${kind}`);
}

/** The text of a file that leaves this browser, with what it takes from the rules in use. */
export async function standalone(kind: Kind, doc: Doc): Promise<string> {
  const [text, rules] = [JSON.stringify(doc), activeRules.text];
  if (!rules || !goesByRules(kind)) return text;
  return JSON.stringify(await post('standalone', { kind, text, rules }));
}

/** Hands the person a TOML file named after the doc. */
export async function saveFile(kind: Kind, doc: Doc): Promise<void> {
  const { text } = await post<{ text: string }>('toml', { text: await standalone(kind, doc) });
  download(`${nameOf(doc).trim() || kind}.toml`, text);
}

/** Without line numbers, which count in a text that the person never sees. */
export function unlined(problems: Problem[] = []): Problem[] {
  return problems.map((problem) => ({ ...problem, line: null }));
}
