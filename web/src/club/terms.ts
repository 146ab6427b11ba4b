// An event's terms in words.
import type { EventView } from '../api/types';
import { say } from '../i18n/language.svelte';
import { t } from './words';

export const LIMITS = ['points', 'units', 'shooters'] as const;

export function termsOf({ mission, system, minutes }: EventView): string {
  const pairing = t(system === 'round-robin' ? 'club-round-robin' : 'club-swiss');
  const clocks = minutes && t('clocks-each', { minutes });
  return [say(mission), pairing, clocks].filter(Boolean).join(' · ');
}

export function limitsOf({ limits }: EventView): string {
  const given = LIMITS.filter((it) => typeof limits[it] === 'number');
  return given.map((it) => `${t(`club-limit-${it}`)}: ${limits[it]}`).join(' · ');
}

export function stageOf({ over, rounds, system }: EventView): string {
  if (over) return t('club-over');
  if (rounds.length === 0) return t('club-gathering');
  const [round, planned] = [rounds.length, system === 'round-robin' ? 0 : system.swiss.rounds];
  return round <= planned ? t('club-round-of', { round, planned }) : t('club-round', { round });
}

export function tieBreaksOf({ system }: EventView): string {
  const scoring = t(system === 'round-robin' ? 'club-scoring-rest' : 'club-scoring-bye');
  return `${scoring} ${t('club-tie-breaks')}`;
}
