import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { converted } from './lengths';
import { PER_INCH, type Lang, type Measure, type Text } from './types';
import { recall, remember } from '../storage/memory';

export const LANGUAGES: Lang[] = ['en', 'ru'];
export const MEASURES: Measure[] = ['inches', 'cm', 'studs'];

const SOURCES = import.meta.glob<string>(
  [
    '../../../content/locales/*/ui*.ftl',
    '!**/ui-{lore,edition,lab,referee,campaign,kit,club,army,ruleset,sharing}.ftl',
  ],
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
  /** What lengths are shown in. Files and the game always have inches. */
  lengths = $state(MEASURES.find((it) => it === recall('lengths')) ?? 'inches');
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

  measureIn(lengths: Measure): void {
    this.lengths = lengths;
    remember('lengths', lengths);
  }
}

export const language = new Language();

/** A message of the client's own. A missing one is logged, which fails the browser tests. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = language.bundle.getMessage(id)?.value;
  const faults: Error[] = pattern ? [] : [new Error('missing')];
  const said = pattern ? language.bundle.formatPattern(pattern, args, faults) : id;
  if (faults.length > 0) console.error(`Message ${id}:`, ...faults);
  return measured(said);
}

/** The same words, with their lengths in the chosen measure. */
export function measured(words: string): string {
  const { lengths, code } = language;
  return converted(words, lengths, code, (length) => t(`length-${lengths}`, { length }));
}

/** A label that ends in ″ is of a length. Gives it in the chosen measure, and what an inch comes to. */
export function relabelled(label: string): { label: string; scale: number } {
  const { lengths } = language;
  if (!label.endsWith('″') || lengths === 'inches') return { label, scale: 1 };
  return { label: label.slice(0, -1) + t(`unit-${lengths}`), scale: PER_INCH[lengths] };
}

/** Words that came from the game in both languages. */
export function say(text: Text | undefined): string {
  return measured(text?.[language.code] ?? '');
}

export function decimal(value: number, digits = 1): string {
  return value.toLocaleString(language.code, { maximumFractionDigits: digits });
}

/** A length that somebody set, such as a reach, in full. */
export function inches(length: number): string {
  return measured(`${decimal(length, 4)}″`);
}

/** A length measured on the table, to a tenth. */
export function roughInches(length: number): string {
  return measured(`${decimal(length)}″`);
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
