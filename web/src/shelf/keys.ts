import type { Name } from './docs';

/** Whether the game takes two spellings for one key. */
export function sameKey(a: string, b: string): boolean {
  const folded = (key: string) =>
    key
      .normalize()
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/[^\s_\u2010\u2011–—-]+/g)
      ?.join('-');
  return a === b || folded(a) === folded(b);
}

/** A key for a new entry, in English if its name is given in both languages. */
export function keyFor(name: Name | undefined, taken: string[]): string {
  return freshKey(typeof name === 'object' ? name.en : (name ?? ''), taken);
}

/** One that will be a file's name in an edition's zip, and so is short. */
export function fileKeyFor(name: Name | undefined, taken: string[]): string {
  return freshKey([...keyFor(name, [])].slice(0, 40).join(''), taken);
}

/** A key made from some words, and unlike any that is taken. */
export function freshKey(name: string, taken: string[]): string {
  const plain = (words: string) =>
    words
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'figure';
  const [stem, used] = [plain(name), new Set(taken.map(plain))];
  let key = stem;
  for (let number = 2; used.has(key); number++) key = `${stem}-${number}`;
  return key;
}
