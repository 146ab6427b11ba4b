import { createContext } from 'svelte';
import type { Aim, Pose, RosterEntry, Ruling, Submission, TerrainLook, Thing } from '../api/types';
import { Naming } from '../battle/naming';
import { t } from '../i18n/language.svelte';
import { activeEdition } from '../shelf/active-edition.svelte';
import { Asking } from '../shelf/asking.svelte';
import type { ScenarioDoc } from '../shelf/docs';
import { wordsOf } from '../shelf/names';
import { Camera } from '../table/camera.svelte';
import { piecesOf } from '../table/pieces';
import { fieldOf, sceneOf, thingOf } from './drawing';
import { tidyMission } from './mission/forces';
import { forgetUnused, isSingled } from './mission/singling';
import { nameOf } from './names';
import type { Sheet } from './sheet.svelte';
import * as things from './things';
import type { TableDoc } from './things';

/** The free table: a file, what the engine says of it, and what the person has in hand. */
export class FreeTable {
  readonly sheet!: Sheet;
  /** Whether the next tap on the table says where the selected thing goes. */
  moving = $state(false);
  snaps = $state(true);
  #aimed = $state.raw<{ aims: Aim[]; table: string } | null>(null);
  #picked = $state.raw<Thing | null>(null);
  readonly #asking!: Asking<Ruling>;
  #judgedShape = $state('');
  /** The shape that this tab's last edit left. */
  #ownShape = '';

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.#asking = new Asking(`referee/${sheet.kind}`, (): Submission => {
      return {
        doc: sheet.sampled,
        rules: activeEdition.rules,
        aims: this.aims,
        armies: sheet.kind === 'scenario' ? activeEdition.current.contents.armies : undefined,
      };
    });
    $effect.pre(() => {
      if (this.#asking.current && !this.trouble.length) this.#judgedShape = this.#shape;
    });
    // Once an undo or another tab adds or removes a thing, a picked rank may name another.
    $effect.pre(() => {
      if (this.#shape !== this.#ownShape) this.#picked = null;
      this.#ownShape = this.#shape;
    });
  }

  readonly doc = $derived.by(() => this.sheet.shown);
  readonly scenario = $derived(this.doc as ScenarioDoc);
  readonly members = $derived(things.membersOf(this.doc));
  /** As text, so that the terrain is not drawn anew whenever a figure moves. */
  readonly #ground = $derived(JSON.stringify(fieldOf(this.doc)));
  readonly field = $derived(JSON.parse(this.#ground) as ReturnType<typeof fieldOf>);
  readonly #looks = $derived.by(() => JSON.stringify(this.terrain.map((it) => [it.key, it.look])));
  readonly looks = $derived(Object.fromEntries(JSON.parse(this.#looks) as [string, TerrainLook][]));
  readonly #width = $derived(this.field.width);
  readonly #depth = $derived(this.field.depth);
  readonly camera = $derived(new Camera([this.#width, this.#depth]));

  /** An answer speaks of things by their rank, so it holds only until one is added or removed. */
  readonly #shape = $derived(
    JSON.stringify([this.members.map((it) => it.figure.id), things.groundOf(this.doc)]),
  );
  readonly #ruling = $derived.by(() =>
    this.#judgedShape === this.#shape && !this.trouble.length ? this.#asking.answer : null,
  );
  /** Why the engine could not be asked. */
  readonly trouble = $derived.by(() => this.#asking.problems);
  readonly busy = $derived.by(() => !this.#asking.current);
  readonly rules = $derived.by(() => this.#asking.answer?.rules);
  readonly roster = $derived.by(() => this.#asking.answer?.roster ?? []);
  /** The profiles to pick from. */
  readonly kinds = $derived(this.roster.filter((it) => !isSingled(this.doc, it.key)));
  readonly terrain = $derived.by(() => this.#asking.answer?.terrain ?? []);
  readonly tags = $derived.by(() => this.#asking.answer?.tags ?? []);
  readonly goals: Ruling['goals'] = $derived.by(() => this.#asking.answer?.goals ?? [[], []]);
  /** A mistyped number is the engine's to refuse; a list of rounds must only survive it. */
  readonly rounds = $derived(Math.min(this.scenario.rounds ?? this.rules?.battle.rounds ?? 1, 100));
  readonly profiles = $derived(this.roster.map((it) => it.profile));
  readonly armies = $derived(this.#ruling?.armies ?? null);
  readonly findings = $derived(this.#ruling?.findings ?? null);
  /** A table with nobody on it yet is no fault of the person's. */
  readonly faults = $derived(
    (this.#ruling?.faults ?? []).filter(
      (it) => this.isScenario || this.members.length > 0 || it.problem.code !== 'empty',
    ),
  );
  readonly scene = $derived(sceneOf(this.doc, this.roster, this.findings));
  readonly pieces = $derived(piecesOf(this.scene));
  readonly all = $derived([
    ...this.pieces.map((it) => thingOf(it.id)),
    ...things.groundOf(this.doc),
  ]);
  readonly names = new Naming(
    () => {
      const same = (words: string) => ({ en: words, ru: words });
      const units = things.unitsOf(this.doc).map((it) => same(wordsOf(it.name) || it.id));
      return {
        sides: [same(t('referee-red')), same(t('referee-blue'))],
        units,
        profiles: this.profiles,
      };
    },
    () => this.scene,
  );

  /** All that decides who can strike whom. */
  readonly #table = $derived.by(() => JSON.stringify([this.sheet.sampled, activeEdition.rules]));

  /** Picked targets hold only for the table that they were picked on. */
  get aims(): Aim[] {
    return this.#aimed?.table === this.#table ? this.#aimed.aims : [];
  }

  set aims(aims: Aim[]) {
    this.#aimed = { aims, table: this.#table };
  }

  get isScenario(): boolean {
    return this.sheet.kind === 'scenario';
  }

  /** None once it is gone, as after an undo. */
  get selected(): Thing | null {
    const picked = this.#picked;
    const isListed = things.missionOf(this.doc).some((it) => things.isSame(it, picked));
    return picked && (isListed || things.poseOf(this.doc, things.standFor(this.doc, picked)))
      ? picked
      : null;
  }

  /** What a move would move, and where it is. */
  get held(): { thing: Thing; pose: Pose } | null {
    const thing = this.selected && things.standFor(this.doc, this.selected);
    const pose = thing && things.poseOf(this.doc, thing);
    return thing && pose ? { thing, pose } : null;
  }

  /** The unit of the selected tray or figure. */
  get unit(): number | undefined {
    const { list, index = -1 } = this.selected ?? {};
    return list === 'units'
      ? index
      : list === 'figures'
        ? this.members[index]?.unitIndex
        : undefined;
  }

  entryOf(key: string): RosterEntry | undefined {
    return this.roster.find((it) => it.key === key);
  }

  nameOf(thing: Thing): string {
    return nameOf(this, thing);
  }

  select(thing: Thing | null, moving = false): void {
    [this.#picked, this.moving] = [thing, moving];
  }

  /** Selects it and brings it into view. */
  show(thing: Thing | null, moving = false): void {
    this.select(thing, moving);
    if (this.held) this.camera.reveal(this.held.pose.at);
  }

  edit(change: (doc: TableDoc) => void): void {
    this.sheet.edit(change);
    this.#ownShape = this.#shape;
  }

  /** Changes a scenario's sides, and clears away what that leaves empty or unused. */
  editMission(change: (doc: ScenarioDoc) => void): void {
    this.edit((doc) => {
      change(doc as ScenarioDoc);
      forgetUnused(doc as ScenarioDoc);
      tidyMission(doc as ScenarioDoc);
    });
  }

  /** Undoes or redoes. */
  step(way: 'undo' | 'redo'): void {
    this.sheet[way]();
    this.moving = false;
  }

  /** The leaders who stand by a tray, facing as it does. They are picked up with it. */
  followers(thing: Thing): string[] {
    const tray = thing.list === 'units' ? things.poseOf(this.doc, thing) : undefined;
    const follows = ({ id, unit, status, place, pose }: (typeof this.scene.figures)[number]) =>
      unit === thing.index &&
      (this.findings
        ? this.scene.units[unit]?.attached === id
        : status === 'steady' &&
          !place &&
          pose.facing === tray?.facing &&
          this.names.profile(id)?.leader);
    const figures = tray ? this.scene.figures.filter(follows) : [];
    return figures.map(({ id }) => this.members[id]?.figure.id ?? '');
  }

  /** Changes where the selected thing is, or how it faces. */
  move(to: Partial<Pose>): void {
    if (!this.held) return;
    const { thing, pose } = this.held;
    this.edit((doc) => things.put(doc, thing, { ...pose, ...to }, this.followers(thing)));
    this.show(this.selected);
  }

  turn(degrees: number): void {
    this.move({ facing: (this.held?.pose.facing ?? 0) + degrees });
  }

  remove(thing: Thing): void {
    this.select(null);
    this[thing.side ? 'editMission' : 'edit']((doc: TableDoc) => things.remove(doc, thing));
  }
}

export const [getFreeTable, setFreeTable] = createContext<FreeTable>();
