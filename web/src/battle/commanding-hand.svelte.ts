import type { FigureView, Pose, StandId } from '../api/types';
import { bearing, distance, minus, offset, plus, shortTurn, type Point } from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';
import { awayFrom, figureAt, halfOf, keyOf, standOf } from '../table/pieces';
import { aimsAtStand, aimsOf, turnedOn } from './aims';
import type { Commander } from './commander.svelte';
import type { Playback } from './playback.svelte';

export const KNOB_RADIUS = 0.36;
const TURN_NOTCH = 5;

/** What taps and drags on the table mean to a player who is giving orders. */
export class CommandingHand implements Hand {
  /** The figure under the mouse. */
  hovered = $state.raw<FigureView | undefined>();
  readonly #commander: Commander;
  readonly #playback: Playback;

  constructor(commander: Commander, playback: Playback) {
    this.#commander = commander;
    this.#playback = playback;
  }

  /** Where the knob that turns the pinned stand is. A charge has none: its facing is fixed. */
  get knob(): Point | null {
    const { held, drafting } = this.#commander;
    if (!held || !drafting.pinned || !drafting.ghost || drafting.verdict?.charge) return null;
    return offset(drafting.ghost, [0, halfOf(held.stand) + 1.3]);
  }

  get meaning(): string {
    const { unit, drafting } = this.#commander;
    return [this.#playback.behind, unit, drafting.pinned && drafting.pointing?.at].join();
  }

  hover(at: Point | null): void {
    const commander = this.#commander;
    this.hovered = at ? figureAt(this.#playback.pieces, at, 0) : undefined;
    if (commander.drafting.pinned) return;
    if (at && this.#meansPlacing(at, this.hovered)) commander.point(at, null, false);
    else commander.drafting.set(null);
  }

  tap(at: Point, slop: number): void {
    const [commander, playback] = [this.#commander, this.#playback];
    if (playback.behind) return playback.skip();
    if (this.#onGhost(at, 0)) return void commander.confirm();
    // With a stand in hand, a near miss is more likely a place to put it.
    const figure = figureAt(playback.pieces, at, commander.held ? slop / 3 : slop);
    const { options, attack } = commander;
    if (figure && options && aimsAtStand(options, figure))
      void commander.aim(turnedOn(figure, aimsOf(attack), options));
    else if (this.#meansPlacing(at, figure)) commander.point(at, null, true);
    else if (figure) void commander.select(figure.unit, this.#moverOf(figure));
    else void commander.select(options ? commander.unit : null);
  }

  grab(at: Point, slop: number): Grip | null {
    const [commander, knob] = [this.#commander, this.knob];
    const { ghost } = commander.drafting;
    if (ghost && knob && distance(at, knob) <= KNOB_RADIUS + slop) return this.#turning(ghost);
    if (ghost && this.#onGhost(at, slop)) return this.#shifting(ghost, at);
    const figure = figureAt(this.#playback.pieces, at, slop);
    return figure?.status === 'steady' && commander.ready.includes(figure.unit)
      ? this.#carrying(figure, at)
      : null;
  }

  #meansPlacing(at: Point, figure: FigureView | undefined): boolean {
    const { held, deploying, unit } = this.#commander;
    if (!held || !figure || deploying) return held !== null;
    const { units } = this.#playback.scene;
    const enemy = unit !== null && units[figure.unit]?.side !== units[unit]?.side;
    // In the middle of an activation no other friend can be picked, so he is a place to go to.
    if (!enemy) return figure.unit !== unit && !!this.#commander.options?.activation?.taken;
    // A far enemy is there to be looked at; a near one, to be charged.
    const near = distance(at, held.pose.at) <= 2 * (this.#commander.mover?.speed ?? 0) + 2;
    return near && !aimsAtStand(this.#commander.options, figure);
  }

  #onGhost(at: Point, slop: number): boolean {
    const { held, drafting } = this.#commander;
    return (
      !!held &&
      drafting.pinned &&
      !!drafting.ghost &&
      awayFrom(held.stand, drafting.ghost, at) <= slop
    );
  }

  /** An attached leader is picked up with his tray. */
  #moverOf(figure: FigureView): StandId {
    const attached = this.#playback.scene.units[figure.unit]?.attached === figure.id;
    return attached ? { tray: figure.unit } : standOf(figure);
  }

  #turning(ghost: Pose): Grip {
    const own = this.#commander.held?.pose.facing ?? 0;
    const move = (to: Point): void => {
      const notches = Math.round(shortTurn(own, bearing(ghost.at, to)) / TURN_NOTCH);
      this.#commander.point(ghost.at, own + notches * TURN_NOTCH, true);
    };
    return { move, drop: () => {}, cancel: () => {} };
  }

  #shifting(ghost: Pose, from: Point): Grip {
    const facing = this.#commander.drafting.pointing?.facing ?? null;
    const move = (to: Point): void =>
      this.#commander.point(plus(ghost.at, minus(to, from)), facing, true);
    return { move, drop: () => {}, cancel: () => {} };
  }

  /** Dropping gives the order at once, unless the player should first see why not. */
  #carrying(figure: FigureView, from: Point): Grip {
    const [commander, stand] = [this.#commander, this.#moverOf(figure)];
    const selected = commander.select(figure.unit, stand);
    let last = from;
    const hold = (pinned: boolean): void => {
      const { held } = commander;
      if (!held || keyOf(held.stand) !== keyOf(stand)) return;
      commander.point(plus(held.pose.at, minus(last, from)), null, pinned);
    };
    const drop = async (): Promise<void> => {
      await selected;
      hold(true);
      const verdict = await commander.drafting.settled();
      const meant = !verdict?.refusal && verdict?.strays.length === 0;
      if (meant && (verdict.cost ?? 0) > 0) await commander.confirm();
    };
    return {
      move: (to) => {
        last = to;
        hold(false);
      },
      drop: () => void drop(),
      cancel: () => commander.drafting.set(null),
    };
  }
}
