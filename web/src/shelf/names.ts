import { language, say } from '../i18n/language.svelte';
import type { Name } from './docs';

export function wordsOf(name: Name | undefined): string {
  return typeof name === 'string' ? name : say(name);
}

/** A name with the words just typed. One in two languages keeps the other; an empty one is none. */
export function renamed(name: Name | undefined, words: string): Name | undefined {
  if (typeof name === 'object') return { ...name, [language.code]: words };
  return words || undefined;
}
