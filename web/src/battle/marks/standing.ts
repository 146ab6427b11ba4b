// What is marked on the table whatever the player has in hand.
import type { Flight, StandId } from '../../api/types';
import { distance, type Point } from '../../table/geometry';
import { arrow, band, circle, claims, outline, quadrant, tape, type Mark } from '../../table/marks';
import { keyOf, type Piece } from '../../table/pieces';
import type { BattleContext } from '../context.svelte';

export function flags({ brief, scene }: BattleContext): Mark[] {
  return claims(
    brief.field.objectives,
    scene.standing.holders,
    brief.rules.victory.objective_range,
  );
}

/** The pairs of stands that are in melee, as far as the table has shown them. */
export function meleesOf({ scene, playback }: BattleContext): [Piece, Piece][] {
  const pieceOf = (stand: StandId): Piece | undefined =>
    playback.pieces.find((it) => it.key === keyOf(stand));
  const pairs = (scene.standing.melees ?? []).flatMap(([red, blue]): [Piece, Piece][] => {
    const [one, other] = [pieceOf(red), pieceOf(blue)];
    return one && other ? [[one, other]] : [];
  });
  const apart = ([a, b]: [Piece, Piece]): number => distance(a.pose.at, b.pose.at);
  return pairs.sort((a, b) => apart(a) - apart(b));
}

export function melees(context: BattleContext): Mark[] {
  const reach = ({ half }: Piece): number => 1.15 * half + 0.1;
  return meleesOf(context).map(([a, b]) => band('melee', a.pose.at, b.pose.at, reach(a), reach(b)));
}

/** The unit that is selected, those that can act, and those under a spell. */
export function stands({ controls, playback, scene }: BattleContext): Mark[] {
  const chosen = controls.mover && keyOf(controls.mover.stand);
  const ready = controls.deploying ? [] : controls.ready;
  return playback.pieces.flatMap(({ id, key, pose, unit, figures: [figure] }) => {
    const isSteady = figure?.status === 'steady';
    // An attached leader goes with his tray, and a fugitive listens to nobody.
    const takesOrders = isSteady && figure.id !== scene.units[unit]?.attached;
    const marks: Mark[] = [];
    if (isSteady && scene.standing.enchanted?.includes(unit))
      marks.push(outline('enchanted', id, pose, 0.36, scene));
    if (key === chosen || (!chosen && unit === controls.unit && playback.current))
      marks.push(outline('chosen', id, pose, 0.16, scene));
    else if (ready.includes(unit) && takesOrders)
      marks.push(outline('ready', id, pose, 0.24, scene));
    return marks;
  });
}

/** He runs straight for his edge, though the place that he then takes may be to one side. */
function endOfRun([x, y]: Point, { edge, to }: Flight): Point {
  return edge === 'north' || edge === 'south' ? [x, to.pose.at[1]] : [to.pose.at[0], y];
}

/** Each fugitive's run at the end of this round, and who could get in his way. */
export function flights({ playback, now, scene, controls }: BattleContext): Mark[] {
  const coming = playback.current ? now.flights : [];
  const catchers = coming.flatMap((it) => (it.flight.end.outcome === 'joins' ? [] : it.catchers));
  const runs = coming.flatMap(({ flight }) => {
    const from = scene.figures[flight.figure]?.pose.at ?? flight.to.pose.at;
    const [to, joins] = [endOfRun(from, flight), flight.end.outcome === 'joins'];
    return [
      band(joins ? 'lane-joins' : 'lane', from, to, 0.5),
      arrow(joins ? 'run-joins' : 'run', from, to, { inset: 0.55, weight: 0.13 }),
      outline('landing', { base: flight.figure }, flight.to.pose, 0, scene),
    ];
  });
  const near = playback.pieces.filter(
    ({ id, unit }) => 'tray' in id && catchers.includes(unit) && controls.ready.includes(unit),
  );
  return [...runs, ...near.map((it) => outline('catcher', it.id, it.pose, 0.42, scene))];
}

/** One enemy's ranges if one is selected, and otherwise those of all the viewer's enemies. */
export function threats({ threats, playback, brief, scene, controls }: BattleContext): Mark[] {
  if (!threats.shown || playback.behind) return [];
  const own = brief.seats.length === 1 ? brief.seats[0] : scene.standing.turn;
  const enemies = threats.ranges.filter((it) => scene.units[it.unit]?.side !== own);
  const selected = enemies.filter((it) => it.unit === controls.unit);
  return (selected.length > 0 ? selected : enemies).flatMap(({ pose, melee, shot, engaged }) => [
    ...(shot ? [quadrant(engaged ? 'bowshot-engaged' : 'bowshot', pose, shot)] : []),
    circle(engaged ? 'threat-engaged' : 'threat', pose.at, melee),
  ]);
}

export function ruler({ ruler }: BattleContext): Mark[] {
  return ruler?.ends ? tape(...ruler.ends) : [];
}

/** Those whom a line of the log is about, while it is pointed at. */
export function told({ pointedAt, scene }: BattleContext): Mark[] {
  return pointedAt.map(({ id, pose }) => outline('told', { base: id }, pose, 0, scene));
}
