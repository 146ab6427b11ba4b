/** A key for a new profile, made from his name and unlike any that is taken. */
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
