// A file that is not Unicode does not say how to read it. Nothing is guessed: its owner is asked.

/** The likelier first. */
const LIKELY = [
  'windows-1251',
  'windows-1252',
  'windows-1250',
  'ibm866',
  'koi8-r',
  'x-mac-cyrillic',
  'macintosh',
  'utf-16le',
  'utf-16be',
];
/** By a file's first two bytes. */
const MARKS: Record<string, string> = {
  '239,187': 'utf-8',
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};
const MOST_NAMES = 4;
/** What stands between the names in a table, or in TOML or JSON. */
const PUNCTUATION = /[,;|\t"'=#:{}[\]]/;
const FOREIGN = /\P{ASCII}/u;
/** But not a tab, a line's end, or the Ctrl+Z with which old editors end a file. */
const CONTROL = /(?![\s\cZ])(?=\p{ASCII})\p{Cc}/u;

export interface Reading {
  encoding: string;
  text: string;
  /** A few of the file's own names, as this encoding has them. */
  names: string[];
}

function decoded(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return '';
  }
}

const isText = (text: string): boolean => /\p{ASCII}/u.test(text) && !CONTROL.test(text);

/** Each line's phrases, without those that every encoding reads alike if there are others. */
function phrasesOf(text: string): string[][] {
  const telling = FOREIGN.test(text) ? FOREIGN : /\p{L}/u;
  const lines = text.split(/[\r\n]/).filter((line) => telling.test(line));
  return lines.map((line) => line.split(PUNCTUATION).filter((it) => telling.test(it)));
}

/** The text of a file in UTF-8 or with a byte order mark; empty for any other. */
export function unicodeOf(bytes: Uint8Array): string {
  const text = decoded(bytes, MARKS[bytes.subarray(0, 2).join()] ?? 'utf-8');
  // UTF-16 without its mark may pass for UTF-8.
  return isText(text) ? text : '';
}

/** The ways to read any other file that differ. There are none for what is not text. */
export function readingsOf(bytes: Uint8Array): Reading[] {
  if (bytes.subarray(0, 2).join() in MARKS) return [];
  const all = LIKELY.map((encoding) => ({ encoding, text: decoded(bytes, encoding) }));
  const distinct = all
    .filter(({ text }, index) => isText(text) && all.findIndex((it) => it.text === text) === index)
    .map((reading) => ({ ...reading, lines: phrasesOf(reading.text) }));
  return distinct.map(({ encoding, text, lines }) => {
    const first = lines.slice(0, MOST_NAMES).map(([phrase]) => phrase);
    // Two encodings may agree on those, and part ways further down.
    const phrases = lines.flat();
    const parting = distinct
      .filter((other) => first.every((phrase, line) => phrase === other.lines[line]?.[0]))
      .map((other) => other.lines.flat())
      .map((others) => phrases.find((phrase, index) => phrase !== others[index]));
    const names = [...first, ...parting].flatMap((it) => (it ? [it.trim().slice(0, 40)] : []));
    return { encoding, text, names: [...new Set(names)] };
  });
}
