const FRACTIONS: Record<string, string> = { '¼': ' 1/4', '½': ' 1/2', '¾': ' 3/4' };

/** A number as someone reads it off a tape: 3, 3", 2,5 or 2 1/2. Null if it is not one. */
export function parseMeasure(typed: string): number | null {
  const bare = typed
    .replace(/[¼½¾]/, (it) => FRACTIONS[it] ?? it)
    .replace(/(['"″′”’°]+|in|дюйм\S*)\s*$/i, '')
    .replace('−', '-')
    .trim();
  const [, sign, whole = '0', above, below] =
    /^(-?)(?:(\d+)\s+)?(\d+)\/([1-9]\d*)$/.exec(bare) ?? [];
  if (below) return (sign ? -1 : 1) * (Number(whole) + Number(above) / Number(below));
  // "1,500" could be fifteen hundred, so files refuse it too.
  if (/^-?[1-9]\d*,\d{3}$/.test(bare) || !/^-?(\d{1,6}([.,]\d*)?|[.,]\d+)$/.test(bare)) return null;
  return Number(bare.replace(',', '.'));
}

/** As fine as the rules measure, so that a hair past a limit never reads as the limit itself. */
export function taped(inches: number, locale: string): string {
  const hundredths = Math.round(inches * 100) / 100;
  const digits = Number.isInteger(hundredths * 2) ? 3 : 2;
  return `${inches.toLocaleString(locale, { maximumFractionDigits: digits })}″`;
}
