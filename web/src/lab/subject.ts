import { decimal, t } from '../i18n/language.svelte';
import { choicesOf } from './choices';
import { knobsOf, nameOfKnob, type Value } from './knobs';
import type { Question } from './question';
import type { Stock } from './stock';

export function shown(value: Value): string {
  if (typeof value === 'boolean') return t(value ? 'lab-on' : 'lab-off');
  return decimal(value, 3).replace('-', '−');
}

/** What a question is about, in a line. */
export function subjectOf(asked: Question, { catalog, review }: Stock): string {
  const knobs = knobsOf(review, undefined);
  const named = (kind: 'army' | 'ruleset', id: string): string =>
    choicesOf(kind, catalog, asked.rules).find((it) => it.id === id)?.name ?? t('lab-deleted-file');
  const army = (id: string): string => named('army', id);
  const knob = (key: string): string => {
    const found = knobs.find((it) => it.key === key);
    return found ? nameOfKnob(found) : key;
  };
  switch (asked.kind) {
    case 'change':
      return asked.changes.map(({ key, value }) => `${knob(key)}: ${shown(value)}`).join('; ');
    case 'rulesets':
      return `${named('ruleset', asked.rules)} → ${named('ruleset', asked.otherRules)}`;
    case 'armies':
      return `${army(asked.armies[0])} → ${army(asked.otherArmy)}`;
    case 'series':
      return asked.armies.map(army).join(' — ');
    case 'sweep':
      return `${knob(asked.sweep.key)}: ${shown(asked.sweep.from)}…${shown(asked.sweep.to)}`;
    case 'army-tournament':
      return asked.entrants.map(army).join(', ');
    case 'bot-tournament':
      return army(asked.armies[0]);
  }
}
