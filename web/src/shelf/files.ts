import { lookUp, post } from '../api/http';
import { Refusal } from '../api/problem';
import type { Problem } from '../api/types';
import { download } from '../storage/download';
import { activeEdition } from './active-edition.svelte';
import { profilesIn, type ArmyDoc, type Doc, type Docs, type Kind } from './docs';
import type { FileKind } from './edition';
import { nameOf } from './names';
import type { Item } from './shelf.svelte';

/** A faulty file gives what could be read of it, if anything. */
interface Opened<T> {
  doc: T | null;
  errors: Problem[];
}

/** Past every limit of the game's, which refuses a longer file by its start alone. */
const MOST_SENT = 2 ** 21;
/** A function takes only so many arguments. */
const PIECE = 2 ** 13;

/** A file's bytes as the game takes them. */
export async function base64Of(file: Blob, most = MOST_SENT): Promise<string> {
  const buffer = await file
    .slice(0, most)
    .arrayBuffer()
    .catch(() => {
      throw Refusal.local('unreadable');
    });
  const pieces: string[] = [];
  for (let from = 0; from < buffer.byteLength; from += PIECE)
    pieces.push(String.fromCharCode(...new Uint8Array(buffer.slice(from, from + PIECE))));
  return btoa(pieces.join(''));
}

const goesByRules = (kind: Kind): boolean => kind !== 'ruleset';

/** Reads a file, or a file's text, under the rules in use. */
export async function openFile<K extends Kind>(
  kind: K,
  file: Blob | string,
): Promise<Opened<Docs[K]>> {
  const rules = goesByRules(kind) ? activeEdition.rules : null;
  return post(`files/${kind}`, { base64: await base64Of(new Blob([file])), rules });
}

/** The files that the program comes with. There is one ruleset, and no position. */
export function fetchBuiltIn<K extends Kind>(kind: K): Promise<Item<Docs[K]>[]> {
  return lookUp(`files/${kind}`);
}

/** The armies or scenarios of the edition in use, and then the built-in ones that go with it. */
export async function fetchOffered<K extends FileKind>(kind: K): Promise<Item<Docs[K]>[]> {
  const edition = activeEdition.current;
  const needs = (doc: Doc) => (kind === 'army' ? (doc as ArmyDoc).units.flatMap(profilesIn) : []);
  const builtIn = await fetchBuiltIn(kind);
  return [
    ...edition.files(kind),
    ...builtIn.filter(({ id, doc }) => edition.offers(kind, id, needs(doc))),
  ];
}

/** The text of a file that leaves this browser, with what it takes from the rules in use. */
export async function standalone(kind: Kind, doc: Doc): Promise<string> {
  const [text, rules] = [JSON.stringify(doc), activeEdition.rules];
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
