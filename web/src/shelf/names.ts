import { language, t } from '../i18n/language.svelte';
import type { Doc, Name } from './docs';

/** As they are in the file, since an editor writes them back. */
export function wordsOf(name: Name | undefined): string {
  return typeof name === 'string' ? name : (name?.[language.code] ?? '');
}

/** Empty for a file with no name. */
export function nameOf({ name }: Doc): string {
  return wordsOf(name);
}

/** What to call a file in a list. */
export function labelOf(doc: Doc): string {
  return nameOf(doc) || t('shelf-unnamed');
}

/** A name with the words just typed. One in two languages keeps the other; an empty one is none. */
export function renamed(name: Name | undefined, words: string): Name | undefined {
  if (typeof name === 'object') return { ...name, [language.code]: words };
  return words || undefined;
}

/** In the order of the page's language. */
export function byName<T>(all: T[], nameOf: (it: T) => Name): T[] {
  const words = (it: T): string => wordsOf(nameOf(it));
  return all.toSorted((a, b) => words(a).localeCompare(words(b), language.code));
}

const NUMBER = / \(\d+\)$/;

function called({ name }: Doc): string[] {
  return typeof name === 'object' ? [name.en, name.ru] : [name || t('shelf-unnamed')];
}

/** A text that two files share if they differ only in the numbers that {@link distinct} gave them. */
export function essenceOf(doc: Doc): string {
  const names = called(doc).map((it) => it.replace(NUMBER, ''));
  return JSON.stringify([names, { ...doc, name: undefined }]);
}

/** The same file, numbered if another is called the same in either language. */
export function distinct<T extends Doc>(doc: T, others: Doc[]): T {
  const taken = new Set(others.flatMap(called));
  let copy = doc;
  for (let number = 2; called(copy).some((it) => taken.has(it)); number++) {
    const [en = '', ru] = called(doc).map((it) => `${it.replace(NUMBER, '')} (${number})`);
    copy = { ...doc, name: ru ? { en, ru } : en };
  }
  return copy;
}
