import { connection } from '#connection';
import { createBattle } from '../api/http';
import type { Content, Level, Muster, NewBattle, Player, Side } from '../api/types';
import { router } from '../router.svelte';
import { activeEdition } from '../shelf/active-edition.svelte';
import type { Edition, FileKind } from '../shelf/edition';
import { shelfOf } from '../shelf/shelf.svelte';

/** The computer at some level, someone at the same screen, or someone invited by link. */
export type Opponent = Level | 'person' | 'guest';

export function canFace(opponent: Opponent): boolean {
  return opponent !== 'guest' || connection.takesGuests;
}

/** Red's player and blue's, for someone who takes one side. */
export function playersFor(own: Side, opponent: Opponent): [Player, Player] {
  const other = opponent === 'person' || opponent === 'guest' ? opponent : { computer: opponent };
  return own === 'red' ? ['person', other] : [other, 'person'];
}

/**
 * An id of the shelf stands for its file, and any other for what the game knows by it. `edition` is
 * for a request that does not carry the edition's files.
 */
export function contentOf(kind: FileKind, id: string, edition?: Edition): Content {
  const doc = shelfOf(kind).get(id) ?? edition?.file(kind, id);
  return doc ? { file: JSON.stringify(doc, null, 1) } : id;
}

/** A battle of two armies, by their ids, in the edition in use. */
export function musterOf(scenario: Content, [red, blue]: [string, string]): Muster {
  const { rules, extras } = activeEdition.current;
  const armies: Muster['armies'] = [contentOf('army', red), contentOf('army', blue)];
  return { scenario, armies, rules, edition: extras };
}

let starting: Promise<void> | null = null;

/** Makes a battle and goes to it. An impatient second press makes no second one. */
export function startBattle(request: NewBattle): Promise<void> {
  starting ??= createBattle(request)
    .then(({ id }) => router.go(`/battle/${id}`))
    .finally(() => (starting = null));
  return starting;
}

/** Plays on from the text of a position file, by the edition in use. Red is a person. */
export function startFromPosition(
  text: string,
  { typedDice = false, blue = 'person' }: { typedDice?: boolean; blue?: Player } = {},
): Promise<void> {
  const from = { position: text };
  return startBattle({
    from,
    players: ['person', blue],
    rules: activeEdition.rules,
    edition: activeEdition.current.extras,
    real_table: typedDice,
  });
}
