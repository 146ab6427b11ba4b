// Lengths in the reader's own measure. Every message gives a length as a number and ″, so one pass
// over the finished words converts them all. crates/text/src/measure.rs does the same for paper.
import { PER_INCH, type Lang, type Measure } from './types';

const LENGTH = /(\d+)(?:[.,](\d+))?″/g;

/** All get as many decimals as the finest had, so that one just past a limit is not short of it. */
export function converted(
  words: string,
  measure: Measure,
  lang: Lang,
  withUnit: (digits: string) => string,
): string {
  if (measure === 'inches') return words;
  const decimals = [...words.matchAll(LENGTH)].map(([, , part = '']) => part.length);
  const digits = {
    maximumFractionDigits: Math.min(4, Math.max(1, ...decimals)),
    useGrouping: false,
  };
  return words.replace(LENGTH, (_, whole: string, part = '0') =>
    withUnit((Number(`${whole}.${part}`) * PER_INCH[measure]).toLocaleString(lang, digits)),
  );
}
