import { t } from '../i18n/language.svelte';
import type { Problem } from './types';

/** The game said no, or could not be reached. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems[0]?.message.en);
    this.problems = problems;
  }

  /** One that the page makes itself. */
  static local(code: string, words = t(`refused-${code}`)): Refusal {
    return new Refusal([{ code, message: { en: words, ru: words }, rule: null, line: null }]);
  }

  /** Whoever can wait asks again. */
  static offline(words = t('offline')): Refusal {
    return Refusal.local('offline', words);
  }

  /** The engine in the page has stopped. */
  static crashed(cause: unknown): Refusal {
    return Refusal.local('crashed', t('refused-crashed', { cause: String(cause) }));
  }

  get isCrash(): boolean {
    return this.problems[0]?.code === 'crashed';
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
