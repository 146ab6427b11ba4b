import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Lang, Text } from './types';
import { recall, remember } from '../storage/memory';

export const LANGUAGES: Lang[] = ['en', 'ru'];

const SOURCES = import.meta.glob<string>(
  ['../../../content/locales/*/ui*.ftl', '!**/ui-{lore,edition,lab,referee,campaign}.ftl'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

function bundleOf(code: Lang, sources: Record<string, string>): FluentBundle {
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const [path, source] of Object.entries(sources)) {
    if (path.includes(`/${code}/`)) bundle.addResource(new FluentResource(source));
  }
  return bundle;
}

/** The visitor's own choice, or else the first of the browser's languages that we speak. */
function preferred(): Lang {
  const wishes = [recall('language') ?? '', ...navigator.languages];
  const spoken = wishes.map((wish) => LANGUAGES.find((code) => wish.split('-')[0] === code));
  return spoken.find(Boolean) ?? 'en';
}

class Language {
  code = $state(preferred());
  #sources = $state.raw(SOURCES);
  bundle = $derived(bundleOf(this.code, this.#sources));

  /** Adds the messages of a part of the client that is loaded later, by their files' paths. */
  learn(sources: Record<string, string>): void {
    this.#sources = { ...this.#sources, ...sources };
  }

  choose(code: Lang): void {
    this.code = code;
    remember('language', code);
  }
}

export const language = new Language();

/** A message of the client's own. A missing one is logged, which fails the browser tests. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = language.bundle.getMessage(id)?.value;
  const faults: Error[] = pattern ? [] : [new Error('missing')];
  const said = pattern ? language.bundle.formatPattern(pattern, args, faults) : id;
  if (faults.length > 0) console.error(`Message ${id}:`, ...faults);
  return said;
}

/** Words that came from the game in both languages. */
export function say(text: Text | undefined): string {
  return text?.[language.code] ?? '';
}

export function decimal(value: number, digits = 1): string {
  return value.toLocaleString(language.code, { maximumFractionDigits: digits });
}

/** A length that somebody set, such as a reach, in full. */
export function inches(length: number): string {
  return `${decimal(length, 4)}″`;
}

/** A length measured on the table, to a tenth. */
export function roughInches(length: number): string {
  return `${decimal(length)}″`;
}

/** Never rounds a small chance to nothing, or a large one to certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - 1e-9) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
