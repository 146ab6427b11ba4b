import { PER_INCH, type Lang } from '../i18n/types';

export interface Limits {
  whole?: boolean;
  min?: number | undefined;
  max?: number | undefined;
}

/** Why something typed is refused. Each has a message, `number-CAUSE`. */
export type Cause =
  'empty' | 'unreadable' | 'thousands' | 'fraction' | 'whole' | 'small' | 'large' | 'long';

const UNIT = /\s*(['"″′”’°]+|in|дюйм\S*)$/i;
const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)$/;
const FRACTION = /^(?:(\d+)\s+)?(\d+)\s*[/⁄]\s*(\d+)$/;
const SPACED_THOUSANDS = /^[1-9]\d{0,2}(\s\d{3})+$/;
/** No more than this many are kept exactly. */
const MOST_DIGITS = 15;

function sizeOf(bare: string, lang: Lang, whole: boolean): number | Cause {
  const [, units = '0', above, below] = FRACTION.exec(bare) ?? [];
  // 21/2 is far likelier a slip for 2 1/2 than ten and a half.
  if (above && below) return +above < +below ? +units + +above / +below : 'fraction';
  if (SPACED_THOUSANDS.test(bare)) return Number(bare.replace(/\s/g, ''));
  if (!DECIMAL.test(bare)) return 'unreadable';
  // 1,500 may be fifteen hundred, unless a length is typed in a language of decimal commas.
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(bare)?.[1];
  if (mark && (whole || (mark === ',' && lang === 'en'))) return 'thousands';
  return Number(bare.replace(',', '.'));
}

/** A number as people type it or read it off a tape: 3, 3", 2,5, 2 1/2 or 2½. */
export function readNumber(typed: string, lang: Lang, limits: Limits = {}): number | Cause {
  if (!typed.trim()) return 'empty';
  const plain = typed.replace(/[¼-¾⅐-⅞]/g, (it) => ` ${it.normalize('NFKC')}`).trim();
  const bare = plain.replace(UNIT, '').replace(/^[-+−–—]\s*/, '');
  const size = sizeOf(bare, lang, limits.whole ?? false);
  if (typeof size !== 'number') return size;
  if (bare.replace(/\D/g, '').length > MOST_DIGITS) return 'long';
  return within(size > 0 && /^[-−–—]/.test(plain) ? -size : size, limits);
}

/** So many to the inch, for each unit that may follow a length. */
const NAMED: [RegExp, number][] = [
  [/\s*(cm|см)\.?$/i, PER_INCH.cm],
  [/\s*(studs?|шип\S*)$/i, PER_INCH.studs],
  [UNIT, PER_INCH.inches],
];

/** Gives inches. Unless it names its unit, what is typed has `scale` to the inch. */
export function readLength(
  typed: string,
  lang: Lang,
  scale: number,
  limits: Limits,
): number | Cause {
  const [unit, perInch] = NAMED.find(([it]) => it.test(typed.trim())) ?? [/$/, scale];
  if (perInch === 1) return readNumber(typed, lang, limits);
  const found = readNumber(typed.trim().replace(unit, '') || typed, lang);
  // The rules see no difference of a thousandth.
  return typeof found === 'string' ? found : within(Number((found / perInch).toFixed(4)), limits);
}

function within(value: number, { whole, min = -Infinity, max = Infinity }: Limits): number | Cause {
  if (whole && !Number.isInteger(value)) return 'whole';
  return value < min ? 'small' : value > max ? 'large' : value;
}

/** A number in full, as `readNumber` reads it back. */
export function writeNumber(value: number, lang: Lang): string {
  return value.toLocaleString(lang, { maximumFractionDigits: 9, useGrouping: false });
}
