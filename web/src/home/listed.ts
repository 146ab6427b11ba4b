// How a list of battles words what tells them apart.
import type { Player } from '../api/types';
import { language, t } from '../i18n/language.svelte';

export function opponentIn(players: Player[]): string {
  const computer = players.find((player) => typeof player !== 'string');
  if (computer) return t(`level-${computer.computer}`);
  return t(players.includes('guest') ? 'by-link' : 'same-screen');
}

export function changedAt(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleString(language.code, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
}
