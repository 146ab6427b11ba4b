import { t } from '../i18n/language.svelte';
import type { Problem } from './types';

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems[0]?.message.en);
    this.problems = problems;
  }

  static offline(): Refusal {
    const words = t('offline');
    const message = { en: words, ru: words };
    return new Refusal([{ code: 'offline', message, rule: null, line: null }]);
  }
}

export function isOffline(error: unknown): boolean {
  return error instanceof Refusal && error.problems[0]?.code === 'offline';
}

/** What to show for a failure. Anything but a refusal is a bug, and is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  throw error;
}
