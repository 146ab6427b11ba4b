// What the lab's form holds. It names files by id, so asking again takes them as they are by then.
import type { Catalog, Level } from '../api/types';
import { offeredLevels } from '../setup/levels';
import { offersOf, usualArmies } from '../setup/offers';
import { activeEdition } from '../shelf/active-edition.svelte';
import { editionAt } from '../shelf/edition';
import { copyOf } from '../shelf/shelf.svelte';
import { choicesOf } from './choices';
import type { Value } from './knobs';

export const KINDS = [
  'change',
  'rulesets',
  'armies',
  'series',
  'sweep',
  'army-tournament',
  'bot-tournament',
] as const;

export interface Change {
  key: string;
  value: Value;
}

/** Every kind keeps its fields, so a look at another kind loses nothing. */
export interface Question {
  kind: (typeof KINDS)[number];
  /** The id of an edition of the shelf; empty for the built-in one. */
  rules: string;
  otherRules: string;
  scenario: string;
  armies: [string, string];
  /** The army that takes the first one's place, when armies are compared. */
  otherArmy: string;
  /** Only a series has two levels; the other kinds play with the first. */
  bots: [Level, Level];
  changes: Change[];
  sweep: { key: string; from: number; to: number; step: number };
  entrants: string[];
  levels: Level[];
  /** Null for as many as suit the players. */
  battles: number | null;
  seed: number;
}

export function usualQuestion(catalog: Catalog, rules = activeEdition.id): Question {
  const [edition, { levels }] = [editionAt(rules), catalog];
  const armies = offersOf('army', catalog, edition);
  const scenario = offersOf('scenario', catalog, edition)[0]?.id ?? '';
  const [first = '', second = first] = armies.map(({ id }) => id);
  return {
    kind: 'change',
    rules,
    otherRules: choicesOf('ruleset', catalog).findLast(({ id }) => id !== rules)?.id ?? '',
    scenario,
    armies: usualArmies(scenario, catalog, edition) ?? [first, first],
    otherArmy: second,
    bots: ['squire', 'squire'],
    changes: [{ key: 'chapter.rear_bonus', value: 3 }],
    sweep: { key: 'battle.rounds', from: 4, to: 8, step: 1 },
    entrants: armies.map(({ id }) => id),
    levels: offeredLevels(levels).slice(0, 3),
    battles: null,
    seed: 1,
  };
}

/** An earlier question, with the usual choice in place of any file that has since been deleted. */
export function mended(earlier: Partial<Question>, catalog: Catalog): Question {
  const usual = usualQuestion(catalog, earlier.rules);
  const asked = { ...usual, ...copyOf(earlier) };
  const known = (kind: 'army' | 'scenario' | 'ruleset', id: string, otherwise = ''): string =>
    choicesOf(kind, catalog, asked.rules).some((it) => it.id === id) ? id : otherwise;
  const army = (id: string): string => known('army', id, usual.armies[0]);
  return {
    ...asked,
    rules: known('ruleset', asked.rules),
    otherRules: known('ruleset', asked.otherRules),
    scenario: known('scenario', asked.scenario, usual.scenario),
    armies: [army(asked.armies[0]), army(asked.armies[1])],
    otherArmy: army(asked.otherArmy),
    entrants: asked.entrants.filter((id) => known('army', id)),
  };
}

/** An edition against the built-in one; or its own armies, which that one may not field. */
function about(edition: string): Partial<Question> {
  const hasArmies = editionAt(edition).armies.length > 0;
  return hasArmies
    ? { kind: 'series', rules: edition }
    : { kind: 'rulesets', rules: '', otherRules: edition };
}

export function aboutRulesInUse(): Partial<Question> {
  return activeEdition.id ? about(activeEdition.id) : {};
}

/** What an edition's page or the army builder sent a person here to test. */
export function broughtBy(query: URLSearchParams, catalog: Catalog): Partial<Question> | undefined {
  const [rules, army] = [query.get('rules'), query.get('army')];
  if (rules) return about(rules);
  if (rules === '') return { rules };
  if (!army) return undefined;
  const entrants = [...usualQuestion(catalog).entrants, army];
  const scenario = query.get('scenario') ?? '';
  return { kind: 'army-tournament', entrants, otherArmy: army, scenario };
}

/** As many battles as the bots that think at length play in about a minute. */
const SLOW_BOTS: Partial<Record<string, number>> = { knight: 300, legend: 20 };

export function usualBattles({ kind, bots, levels }: Question): number {
  const playing = kind === 'bot-tournament' ? levels : kind === 'series' ? bots : [bots[0]];
  return Math.min(10_000, ...playing.map((level) => SLOW_BOTS[level] ?? Infinity));
}
