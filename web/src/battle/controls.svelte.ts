import { untrack } from 'svelte';
import type {
  Aim,
  AttackView,
  Attempt,
  ChargeView,
  MoverView,
  Options,
  Order,
  Pose,
  StandId,
  UnitId,
} from '../api/types';
import type { Point } from '../table/geometry';
import { keyOf } from '../table/pieces';
import { orderFor } from './aims';
import type { ChangeSender } from './sender.svelte';
import { Drafting } from './drafting.svelte';
import type { Playback } from './playback.svelte';
import type { Session, Told } from './session.svelte';

/** The unit that the player has selected, and what he tells it to do. Made in a component. */
export class UnitControls {
  readonly drafting: Drafting;
  /** The unit in the panel: anybody's. */
  unit = $state<UnitId | null>(null);
  /** While set, no unit takes orders. */
  suspended = $state(false);
  #options = $state.raw<{ version: number; options: Options } | null>(null);
  #stand = $state.raw<StandId | null>(null);
  readonly #session: Session;
  readonly #told: () => Told;
  readonly #playback: Playback;
  readonly #sender: ChangeSender;

  constructor(session: Session, told: () => Told, playback: Playback, sender: ChangeSender) {
    this.#session = session;
    this.#told = told;
    this.#playback = playback;
    this.#sender = sender;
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

  /** Whether the selected unit is to be put on the table: in deployment, or as a reinforcement. */
  get placing(): boolean {
    return !!this.options?.deployment;
  }

  /** The deed that is being drafted. */
  get deed(): Attempt | null {
    const { draft } = this.drafting;
    return draft?.kind === 'order' && draft.order.order === 'deed' ? draft.order : null;
  }

  /** Whether the selected unit has a deed that it may do now. */
  get mayDoDeed(): boolean {
    return !!this.options?.deeds.some((it) => it.targets.length > 0);
  }

  /** Whether the selected unit's options are still those of an earlier moment. */
  get loading(): boolean {
    const commanded = this.unit !== null && this.ready.includes(this.unit);
    return commanded && (!this.options || this.#options?.version !== this.#told().now.version);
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

  select(unit: UnitId | null, stand: StandId | null = null): Promise<void> {
    [this.unit, this.#stand, this.#sender.problem] = [unit, stand, null];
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
    if (pinned) this.#sender.problem = null;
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
    const { order, attack } = verdict;
    await this.give(order, ...(andAttack && attack?.allowed ? [orderFor(attack)] : []));
  }

  async aim(aims: Aim[]): Promise<void> {
    if (this.unit !== null) await this.give({ order: 'aim', unit: this.unit, aims });
  }

  async roll(): Promise<void> {
    if (this.attack) await this.give(orderFor(this.attack));
  }

  async finish(): Promise<void> {
    const options = this.options;
    if (options?.activation) await this.give({ order: 'end-activation', unit: options.unit });
  }

  async give(...orders: Order[]): Promise<void> {
    if (!this.loading) await this.#sender.give(orders);
  }

  /** The battle has changed: drop the draft, and select whoever is in the middle of something. */
  #startAfresh(): void {
    const { activation, aimed, suggested } = this.#told().now;
    this.drafting.set(null);
    if (!this.myTurn) {
      const { units, standing } = this.#playback.scene;
      if (this.deploying || !standing.turn || units[this.unit ?? -1]?.activated) this.unit = null;
      return;
    }
    if (this.suspended) return;
    const kept = this.ready.find((unit) => unit === this.unit);
    const obvious = this.deploying || this.ready.length === 1 ? this.ready[0] : suggested;
    const unit = activation?.unit ?? aimed?.unit ?? kept ?? obvious ?? null;
    if (unit !== this.unit) this.#stand = null;
    this.unit = unit;
    void this.#loadOptions();
  }

  /** The battle came afresh, perhaps from a restarted server: ask again whatever was asked. */
  #resume(): void {
    const { draft } = this.drafting;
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
      this.#sender.report(error);
    }
  }
}
