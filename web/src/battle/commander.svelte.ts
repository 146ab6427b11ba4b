import { untrack } from 'svelte';
import { problemsOf } from '../api/problem';
import type {
  Act,
  Aim,
  AttackView,
  ChargeView,
  FigureView,
  MoverView,
  Options,
  Order,
  Pose,
  Problem,
  Request,
  StandId,
  UnitId,
  Wanted,
} from '../api/types';
import type { Point } from '../table/geometry';
import { keyOf, standOf } from '../table/pieces';
import { Drafting } from './drafting.svelte';
import { ofSide } from './naming';
import type { Playback } from './playback.svelte';
import type { Session, Told } from './session.svelte';

type Change = Extract<Request, { version: number }>;
type Unversioned<T> = T extends unknown ? Omit<T, 'version'> : never;

/** Something done at a real table that waits for its dice to be typed in. */
export interface DiceWanted {
  act: Act;
  wanted: Wanted[];
}

export function aimsOf(attack: AttackView | null): Aim[] {
  return attack?.blows.map((blow) => blow.aim) ?? [];
}

/** What the player has selected, and the giving of orders. Made in a component. */
export class Commander {
  readonly drafting: Drafting;
  /** The unit in the panel: anybody's. */
  unit = $state<UnitId | null>(null);
  /** Why the last order was refused. */
  problem = $state.raw<Problem | null>(null);
  /** While set, no unit takes orders. */
  suspended = $state(false);
  diceWanted = $state.raw<DiceWanted | null>(null);
  #options = $state.raw<{ version: number; options: Options } | null>(null);
  #stand = $state.raw<StandId | null>(null);
  /** The version that the last change led to, which may not have arrived yet. */
  #awaited = $state(0);
  #sending = $state(false);
  readonly #session: Session;
  readonly #told: () => Told;
  readonly #playback: Playback;

  constructor(session: Session, told: () => Told, playback: Playback) {
    this.#session = session;
    this.#told = told;
    this.#playback = playback;
    this.drafting = new Drafting(session);
    const moment = $derived(
      `${told().now.version} ${this.myTurn} ${playback.scene.standing.turn} ${this.suspended}`,
    );
    let begun = '';
    $effect(() => {
      // A dropped connection is no new moment: the draft waits for it to come back.
      if (!session.connected || moment === begun) return;
      begun = moment;
      untrack(() => this.#startAfresh());
    });
    $effect(() => {
      if (session.welcomes > 1) untrack(() => this.#resume());
    });
  }

  /** Whether the battle waits for this player, and the table has caught up. */
  get myTurn(): boolean {
    const [{ brief, now }, playback] = [this.#told(), this.#playback];
    const turn = playback.scene.standing.turn;
    const live = this.#session.connected && playback.current && !playback.paused;
    return live && !now.thinking && turn !== null && brief.seats.includes(turn);
  }

  get ready(): UnitId[] {
    return this.myTurn && !this.suspended ? this.#told().now.ready : [];
  }

  get deploying(): boolean {
    return this.#playback.scene.standing.phase.phase === 'deployment';
  }

  /** Whether an order is on its way, so that what is on screen is about to change. */
  get busy(): boolean {
    const { version } = this.#told().now;
    const commanded = this.unit !== null && this.ready.includes(this.unit);
    const loading = commanded && (!this.options || this.#options?.version !== version);
    return this.#sending || version < this.#awaited || loading;
  }

  /** What the selected unit can do, if it is this player's to command. */
  get options(): Options | null {
    const options = this.#options?.options;
    return options?.unit === this.unit && this.ready.includes(this.unit) ? options : null;
  }

  get mover(): MoverView | null {
    const [movers, key] = [this.options?.movers ?? [], this.#stand && keyOf(this.#stand)];
    return movers.find((mover) => keyOf(mover.stand) === key) ?? movers[0] ?? null;
  }

  /** The stand that pointing at the table would place, and where it is now. */
  get held(): { stand: StandId; pose: Pose } | null {
    const options = this.options;
    return options?.deployment
      ? { stand: { tray: options.unit }, pose: options.deployment }
      : this.mover;
  }

  /** The attack that the Roll button would make. */
  get attack(): AttackView | null {
    const { aimed } = this.#told().now;
    return this.options && (aimed?.unit === this.unit ? aimed : this.options.attack);
  }

  get canUndo(): boolean {
    const { brief, now } = this.#told();
    return !this.#playback.paused && brief.seats.some((side) => ofSide(now.undo, side));
  }

  select(unit: UnitId | null, stand: StandId | null = null): Promise<void> {
    [this.unit, this.#stand, this.problem] = [unit, stand, null];
    this.drafting.set(null);
    return this.#loadOptions();
  }

  /** Selects the next unit that can act, or the one before. */
  cycle(by: 1 | -1): void {
    const index = this.ready.findIndex((unit) => unit === this.unit);
    const next = index < 0 ? this.ready[0] : this.ready.at((index + by) % this.ready.length);
    if (next !== undefined) void this.select(next);
  }

  /** Holds the selected stand over a point. With no facing, the engine picks one and snaps. */
  point(at: Point, facing: number | null, pinned: boolean): void {
    if (!this.held) return;
    if (pinned) this.problem = null;
    const whole = facing === null ? null : (Math.round(facing) + 720) % 360;
    const pointing = { stand: this.held.stand, at, facing: whole };
    this.drafting.set({ kind: 'placing', pointing, pinned });
  }

  charge({ target, to }: ChargeView): void {
    if (!this.held) return;
    const pointing = { stand: this.held.stand, at: to.at, facing: null, target };
    this.drafting.set({ kind: 'placing', pointing, pinned: true });
  }

  /** The pose that turning or nudging starts from. */
  get poseInHand(): Pose | null {
    return (this.drafting.pinned ? this.drafting.ghost : null) ?? this.held?.pose ?? null;
  }

  turn(degrees: number): void {
    const pose = this.poseInHand;
    if (pose) this.point(pose.at, pose.facing + degrees, true);
  }

  /** Gives the drafted order, and then if asked the attack that was shown with it. */
  async confirm(andAttack = false): Promise<void> {
    const verdict = await this.drafting.settled();
    if (!verdict?.order) return;
    const [{ attack }, orders] = [verdict, [verdict.order]];
    if (andAttack && attack?.allowed)
      orders.push({ order: 'attack', unit: attack.unit, aims: aimsOf(attack) });
    await this.giveAll(orders);
  }

  /** Turns on one enemy everyone who can reach him, or at first his stand as a whole. */
  aimAt(figure: FigureView): void {
    const { options } = this;
    const whole = options?.targets.find((it) => keyOf(it.stand) === keyOf(standOf(figure)));
    if (!options || !whole) return;
    const now = aimsOf(this.attack);
    const atHim = options.aims.filter((aim) => aim.target === figure.id);
    const begun = now.some(
      (aim) => whole.aims.some((it) => it.target === aim.target) || aim.target === figure.id,
    );
    const others = now.filter((aim) => atHim.every((it) => it.striker !== aim.striker));
    void this.aim(begun && atHim.length > 0 ? [...others, ...atHim] : whole.aims);
  }

  async aim(aims: Aim[]): Promise<void> {
    if (this.unit !== null) await this.give({ order: 'aim', unit: this.unit, aims });
  }

  async roll(): Promise<void> {
    const { attack } = this;
    if (attack) await this.give({ order: 'attack', unit: attack.unit, aims: aimsOf(attack) });
  }

  async finish(): Promise<void> {
    const options = this.options;
    if (options?.activation) await this.give({ order: 'end-activation', unit: options.unit });
  }

  give(order: Order): Promise<boolean> {
    return this.change({ type: 'order', order });
  }

  /** Gives orders one after another, until one is refused or waits for its dice. */
  async giveAll([first, ...rest]: Order[]): Promise<void> {
    let done = !!first && (await this.give(first));
    for (const order of rest) done &&= await this.#send({ type: 'order', order }, this.#awaited);
  }

  /** Asks for a change to the battle as it is on screen. A second click while one is on its way is dropped. */
  async change(change: Unversioned<Change>): Promise<boolean> {
    return !this.busy && this.#send(change, this.#told().now.version);
  }

  async #send(change: Unversioned<Change>, version: number): Promise<boolean> {
    [this.#sending, this.problem] = [true, null];
    try {
      const typed = change.type === 'order' && this.#told().brief.real_table;
      const asked = typed
        ? { type: 'act' as const, act: { order: change.order }, dice: [] }
        : change;
      const answer = await this.#session.request({ ...asked, version });
      if ('done' in answer) this.#awaited = answer.done;
      this.diceWanted = 'wanted' in answer && 'act' in asked ? { act: asked.act, ...answer } : null;
      return 'done' in answer;
    } catch (error) {
      [this.problem, this.diceWanted] = [problemsOf(error)[0] ?? null, null];
      return false;
    } finally {
      this.#sending = false;
    }
  }

  /** The battle has changed: drop the draft, and select whoever is in the middle of something. */
  #startAfresh(): void {
    const { activation, aimed, version } = this.#told().now;
    this.#awaited = Math.min(this.#awaited, version + 1);
    this.drafting.set(null);
    if (!this.myTurn) {
      const scene = this.#playback.scene;
      if (this.unit !== null && (this.deploying || scene.units[this.unit]?.activated))
        this.unit = null;
      return;
    }
    if (this.suspended) return;
    const kept = this.ready.find((unit) => unit === this.unit);
    const obvious = this.deploying || this.ready.length === 1 ? this.ready[0] : null;
    const unit = activation?.unit ?? aimed?.unit ?? kept ?? obvious ?? null;
    if (unit !== this.unit) this.#stand = null;
    this.unit = unit;
    void this.#loadOptions();
  }

  /** The battle came afresh, perhaps from a restarted server: ask again whatever was asked. */
  #resume(): void {
    const { draft } = this.drafting;
    [this.#awaited, this.problem] = [0, null];
    this.drafting.set(draft && { ...draft });
    void this.#loadOptions();
  }

  async #loadOptions(): Promise<void> {
    const [unit, { version }] = [this.unit, this.#told().now];
    if (unit === null || !this.ready.includes(unit)) return;
    try {
      const options = await this.#session.ask('options', { type: 'options', unit });
      if (unit === this.unit) this.#options = { version, options };
    } catch (error) {
      this.problem = problemsOf(error)[0] ?? null;
    }
  }
}
