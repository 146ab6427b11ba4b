// An edition to and from its zip or folder.
import { post } from '../api/http';
import { Refusal } from '../api/problem';
import type { Contents, Problem } from '../api/types';
import type { EditionDoc, RulesetDoc } from '../shelf/docs';
import { withContents, type Edition } from '../shelf/edition';
import { t } from '../shelf/edition-words';
import { base64Of, openFile } from '../shelf/files';

/** The game's own limits. Past them, there is no use in reading a file to send it. */
const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST_LISTED = 1000;

const EXAMPLE = import.meta.glob<string>('../../../examples/edition/**', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** A faulty edition gives what could be read of it, if anything. */
export interface Opened {
  doc: EditionDoc | null;
  errors: Problem[];
}

type Folder = [path: string, file: Blob][];

const tooLarge = (): Refusal =>
  Refusal.local('edition-too-large', t('edition-too-large', { MOST_MEGABYTES, MOST_LISTED }));

async function open(upload: object): Promise<Opened> {
  type Answer = { ruleset: RulesetDoc; contents: Contents; errors: Problem[] };
  const { ruleset, contents, errors } = await post<Answer>('edition/open', upload);
  return { doc: withContents(ruleset, contents), errors };
}

/** A zip, or a ruleset's file, which is an edition with nothing else in it. */
export async function openEdition(file: Blob): Promise<Opened> {
  if (file.size > MOST_BYTES) throw tooLarge();
  const isZip = atob(await base64Of(file, 2)) === 'PK';
  return isZip ? open({ zip: await base64Of(file, MOST_BYTES) }) : openFile('ruleset', file);
}

async function openFiles(files: Folder): Promise<Opened> {
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) throw tooLarge();
  const sent = files.map(async ([path, file]) => [path, await base64Of(file, MOST_BYTES)]);
  return open({ folder: await Promise.all(sent) });
}

export async function openFolder(folder: FileSystemDirectoryEntry): Promise<Opened> {
  const [files, entries]: [Folder, FileSystemEntry[]] = [[], [folder]];
  const unread = (): Promise<never> => Promise.reject(Refusal.local('unreadable'));
  for (const entry of entries) {
    if (entry.isFile) {
      const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      files.push([entry.fullPath.slice(1), await file.catch(unread)]);
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let some; (some = await next().catch(unread)).length > 0;) {
      entries.push(...some.filter(({ name }) => !name.startsWith('.')));
      if (entries.length > MOST_LISTED) throw tooLarge();
    }
  }
  return openFiles(files);
}

export async function openExample(): Promise<Opened> {
  const fetched = Object.entries(EXAMPLE).map(async ([path, address]): Promise<Folder[0]> => {
    const response = await fetch(address).catch(() => null);
    if (!response?.ok) throw Refusal.offline(t('page-failed'));
    return [path.replace(/^.*\/examples\//, ''), await response.blob()];
  });
  return openFiles(await Promise.all(fetched));
}

export async function zipOf({ rules, contents }: Edition): Promise<Blob> {
  const { base64 } = await post<{ base64: string }>('edition/pack', { rules, contents });
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}
