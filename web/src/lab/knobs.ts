// The numbers and switches of a ruleset that a study can change.
import type { Profile, RulesetReview } from '../api/types';
import { say, t } from '../i18n/language.svelte';
import { NUMBERS, SWITCHES } from '../profiles/fields';

export type Value = number | boolean;

export const PARTS = ['shelf-rules', 'lab-profiles', 'lab-abilities', 'lab-terrain'] as const;
type Part = (typeof PARTS)[number];

export interface Knob {
  /** As the game takes it: `chapter.rear_bonus`. */
  key: string;
  /** The table of the file that it is in, and that table's name. */
  group: string;
  heading: string;
  /** The message for the list that its group is in. */
  part: Part;
  label: string;
  /** Under the rules in hand. */
  value: Value;
  /** Under the default rules, for a setting. */
  usual?: Value;
  whole: boolean;
}

/** A profile's key, the message for it, its value, and whether that is whole. */
function numbersOf(it: Profile): (readonly [string, string, Value | undefined, boolean])[] {
  const own = [...NUMBERS, ...SWITCHES];
  return [
    ...own.map(({ key, holds }) => [key, key, it[key], holds !== 'number'] as const),
    ['shot.range', 'range', it.shot?.range, false],
    ['shot.attack', 'shot-attack', it.shot?.attack, true],
  ];
}

export function knobsOf(review: RulesetReview, doc: object | undefined): Knob[] {
  const { settings, profiles, numbers } = review;
  const tables = (doc ?? {}) as Record<string, Record<string, Value | undefined> | undefined>;
  const ofRules = settings.map(({ section, key, heading, label, usual, whole }) => ({
    key: `${section}.${key}`,
    group: section,
    heading: say(heading),
    part: 'shelf-rules' as const,
    label: say(label),
    value: tables[section]?.[key] ?? usual,
    usual,
    whole,
  }));
  const ofProfiles = profiles.flatMap(({ key: profile, view }) =>
    numbersOf(view.stats).flatMap(([key, message, value, whole]) => {
      if (value === undefined) return [];
      const [group, label] = [`profiles.${profile}`, t(`figure-${message}`)];
      const shared = { group, heading: say(view.name), part: 'lab-profiles' as const };
      return { ...shared, key: `${group}.${key}`, label, value, whole };
    }),
  );
  const ofLore = numbers.map(({ entry, heading, key, label, value, whole }): Knob => ({
    key: `${entry}.${key}`,
    group: entry,
    heading: say(heading),
    part: entry.startsWith('terrain.') ? 'lab-terrain' : 'lab-abilities',
    label: say(label),
    value,
    whole,
  }));
  return [...ofRules, ...ofProfiles, ...ofLore];
}

export function nameOfKnob({ part, heading, label, group }: Knob): string {
  return part !== 'shelf-rules' || group === 'plain' ? `${heading} · ${label}` : label;
}

/** A first value to try in place of the present one: the default, if that has been changed. */
export function nextOf({ value, usual = value }: Knob): Value {
  if (usual !== value) return usual;
  return typeof value === 'boolean' ? !value : value + 1;
}

/** Five values about the present one. Most numbers may not reach zero, so those stay above it. */
export function rangeAbout(value: number): { from: number; to: number; step: number } {
  const step = value >= 20 ? Math.round(value / 3) : value > 0 && value < 1 ? value : 1;
  const from = value - step * (value < 0 ? 2 : ([2, 1].find((it) => value > it * step) ?? 0));
  return { from, to: from + 4 * step, step };
}
