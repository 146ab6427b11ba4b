import { decimal, measured } from '../i18n/language.svelte';

/** As fine as the rules measure, so that a hair past a limit never reads as the limit itself. */
export function taped(inches: number): string {
  const hundredths = Math.round(inches * 100) / 100;
  const digits = Number.isInteger(hundredths * 2) ? 3 : 2;
  return measured(`${decimal(inches, digits)}″`);
}
