import { createContext, untrack } from 'svelte';
import { Hinting } from './advice/hinting.svelte';
import { pointsOf, type Shown } from './advice/shown';
import type {
  AreaId,
  AttackView,
  Brief,
  FigureId,
  FigureView,
  Now,
  Scene,
  TerrainView,
} from '../api/types';
import { Replay } from './replay/replay.svelte';
import { Corrector } from './real-table/corrector.svelte';
import { Camera } from '../table/camera.svelte';
import type { Act, View } from '../table/display';
import { Ground, looksOf } from '../table/ground';
import { isMission } from '../table/zones';
import type { Moment } from './answered.svelte';
import { placeOf } from './deeds/choosing';
import { UnitControls } from './controls.svelte';
import { OrderingHand } from './ordering-hand.svelte';
import { ChangeSender } from './sender.svelte';
import { Naming } from './naming';
import { Rematching } from './online/rematching.svelte';
import { wholeOf } from './part-of';
import { Playback } from './playback.svelte';
import { Ruler } from './ruler.svelte';
import type { Session, Told } from './session.svelte';
import { lengthOf, sceneAfter } from './story';
import { Threats } from './threats.svelte';

/** Everything that the parts of the battle page share. Made in a component. */
export class BattleContext {
  readonly session: Session;
  readonly playback: Playback;
  readonly replay: Replay;
  readonly sender: ChangeSender;
  readonly controls: UnitControls;
  readonly hinting: Hinting;
  readonly rematching: Rematching;
  readonly hand: OrderingHand;
  readonly camera: Camera;
  readonly names: Naming;
  readonly threats: Threats;
  ruler = $state.raw<Ruler | null>(null);
  /** Set while the table is being made to agree with a real one. */
  corrector = $state.raw<Corrector | null>(null);
  /** An order of the past and a better one, while a review shows them. */
  compared = $state.raw<Shown[]>([]);
  /** Those whom the line of the log that is pointed at is about. */
  pointed = $state.raw<FigureId[]>([]);
  view = $state.raw<View>();
  /** As text, so that the ground is made anew only when a gate has changed. */
  readonly #gates = $derived(JSON.stringify(this.scene.standing.gates ?? []));
  readonly #brief = $derived.by(() => this.#told().brief);
  readonly ground = $derived(
    new Ground(this.#brief.field, looksOf(this.#brief.lore), JSON.parse(this.#gates)),
  );
  readonly act = $derived.by(() => this.playback.beat && untrack(() => this.#actOf()));
  readonly partOf = $derived.by(() => wholeOf(this.session.id, this.#brief.event));
  readonly #hinted = $derived.by(() => this.hinting.plan);
  readonly #told: () => Told;

  constructor(session: Session, told: () => Told) {
    this.session = session;
    this.#told = told;
    this.playback = new Playback(told);
    this.replay = new Replay(this.playback, () => this.beats);
    this.sender = new ChangeSender(session, told);
    this.controls = new UnitControls(session, told, this.playback, this.sender);
    this.hinting = new Hinting(session, told, this.controls, this.sender);
    this.rematching = new Rematching(session, told);
    this.hand = new OrderingHand(this.controls, this.playback, () => this);
    const { field, seats } = this.brief;
    this.camera = new Camera([field.width, field.depth], seats.join() === 'blue' ? 180 : 0);
    this.names = new Naming(
      () => this.brief,
      () => this.scene,
    );
    this.threats = new Threats(session, () => this.moment);
    $effect(() => this.#followTheAction());
    $effect(() => this.#followThePlans());
    $effect(() => this.#followTheDeed());
    $effect(() => {
      if (this.controls.held || this.playback.behind) this.hand.pressed = null;
    });
    $effect(() => {
      void [this.playback.shown, this.controls.unit, this.controls.drafting.pinned];
      this.pointed = [];
    });
  }

  get brief(): Brief {
    return this.#told().brief;
  }

  get now(): Now {
    return this.#told().now;
  }

  get start(): Scene {
    return this.#told().start;
  }

  get beats(): Told['beats'] {
    return this.#told().beats;
  }

  /** The table as it is drawn, which during an animation is a little behind. */
  get scene(): Scene {
    return this.playback.scene;
  }

  /** Where they are now, or fell. */
  get pointedAt(): FigureView[] {
    const figures = this.pointed.flatMap((it) => this.scene.figures[it] ?? []);
    return figures.filter((it) => it.status !== 'reserve');
  }

  get isMission(): boolean {
    return isMission(this.brief.mission);
  }

  get moment(): Moment {
    const { active, timeline, place } = this.replay;
    return { version: this.now.version, steps: active ? timeline.stepsAt(place) : undefined };
  }

  /** The computer's advice that is on the table. */
  get plans(): Shown[] {
    return this.#hinted ? [{ plan: this.#hinted, kind: 'hint' }] : this.compared;
  }

  /** The attack to show: the one that would follow the draft, or the one open now. */
  get attack(): AttackView | null {
    const { drafting, attack } = this.controls;
    if (this.hinting.plan) return null;
    if (drafting.draft && (drafting.pinned || !attack)) return drafting.verdict?.attack ?? null;
    return attack;
  }

  /** Whether what is on screen is about to change by itself. */
  get busy(): boolean {
    const { controls, sender, hinting, playback, now } = this;
    const asking = controls.loading || controls.drafting.pending || hinting.waiting;
    return asking || sender.busy || now.thinking || playback.behind;
  }

  terrainOf(area: AreaId): TerrainView | undefined {
    const { lore, field } = this.brief;
    return lore.terrain.find((it) => it.words.key === field.areas[area]?.kind);
  }

  toggleCorrecting(): void {
    void this.controls.select(null);
    this.controls.suspended = !this.corrector;
    this.corrector = this.corrector ? null : new Corrector(this.sender, this.playback);
  }

  toggleRuler(): void {
    this.controls.drafting.set(null);
    this.ruler = this.ruler ? null : new Ruler();
  }

  #actOf(): Act | null {
    const [{ beat, shown }, { scene, brief }] = [this.playback, this];
    if (!beat) return null;
    const deed = brief.lore.abilities[beat.deed?.ability ?? -1]?.deed;
    const cast = deed &&
      beat.deed && {
        does: deed.does,
        radius: deed.radius ?? 0,
        from: placeOf({ figure: beat.deed.figure }, scene, brief),
        to: placeOf(beat.deed.target, scene, brief),
      };
    const before = sceneAfter(this.start, this.beats, shown - 1);
    return { beat, before, length: lengthOf(beat), deed: cast ?? undefined };
  }

  #followTheAction(): void {
    const { beat } = this.playback;
    const struck = this.scene.figures[beat?.rolls[0]?.target ?? -1];
    const done = beat?.deed && placeOf(beat.deed.target, this.scene, this.brief);
    const at = done ?? (struck ?? beat?.changes.figures[0] ?? this.controls.held)?.pose.at;
    if (at) untrack(() => this.camera.reveal(at, beat ? 2 : 3.5));
  }

  #followTheDeed(): void {
    const { deed } = this.controls;
    const ends = deed ? [{ figure: deed.figure }, deed.target] : [];
    untrack(() =>
      this.camera.frame(
        ends.map((it) => placeOf(it, this.scene, this.brief)),
        1.5,
      ),
    );
  }

  #followThePlans(): void {
    const { plans } = this;
    // On a phone the table shrinks to make room for a plan's words.
    void this.camera.height;
    untrack(() => {
      this.camera.frame(plans.flatMap(({ plan }) => pointsOf(this.scene, plan)));
    });
  }
}

export const [getBattleContext, setBattleContext] = createContext<BattleContext>();
