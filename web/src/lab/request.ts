import type { Level, NewStudy, Pairing } from '../api/types';
import { contentOf } from '../setup/start';
import { editionAt } from '../shelf/edition';
import { usualBattles, type Question } from './question';

/** A question as the server takes it, with the person's own files written out. */
export function requestOf(question: Question): NewStudy {
  const battles = question.battles ?? usualBattles(question);
  return { study: studyOf(question), battles, seed: question.seed };
}

function studyOf(asked: Question): NewStudy['study'] {
  const edition = editionAt(asked.rules);
  const [{ rules }, scenario] = [edition, contentOf('scenario', asked.scenario, edition)];
  const army = (id: string) => contentOf('army', id, edition);
  const [first, second] = [army(asked.armies[0]), army(asked.armies[1])];
  const [bot] = asked.bots;
  const pairing: Pairing = { rules, scenario, armies: [first, second], bots: [bot, bot] };
  const against = (other: Partial<Pairing>): NewStudy['study'] => ({
    compare: [pairing, { ...pairing, ...other }],
  });
  const among = (entrants: [string, Level][]): NewStudy['study'] => ({
    tournament: {
      rules,
      scenario,
      entrants: entrants.map(([id, bot]) => ({ army: army(id), bot })),
    },
  });
  switch (asked.kind) {
    case 'change':
      return against({
        set: Object.fromEntries(asked.changes.map((it) => [it.key, `${it.value}`])),
      });
    case 'rulesets':
      return against({ rules: editionAt(asked.otherRules).rules });
    case 'armies':
      return against({ armies: [army(asked.otherArmy), second] });
    case 'series':
      return { series: { ...pairing, bots: asked.bots } };
    case 'sweep':
      return { sweep: { pairing, ...asked.sweep } };
    case 'army-tournament':
      return among(asked.entrants.map((id) => [id, bot]));
    case 'bot-tournament':
      return among(asked.levels.map((level) => [asked.armies[0], level]));
  }
}
