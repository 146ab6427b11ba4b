import type { Correction, FigureId, FigureView, Pose, StandId } from '../../api/types';
import type { ChangeSender } from '../sender.svelte';
import type { Playback } from '../playback.svelte';
import { minus, plus, type Point } from '../../table/geometry';
import type { Grip, Hand } from '../../table/gestures';
import { figureAt, isOnTable } from '../../table/pieces';

/** Puts the pieces of either side where the real table has them. */
export class Corrector implements Hand {
  selected = $state<FigureId | null>(null);
  /** Whether a figure in formation is moved by himself, rather than with his tray. */
  alone = $state(false);
  /** Where the piece in hand would be dropped. */
  carried = $state.raw<Pose | null>(null);
  readonly #sender: ChangeSender;
  readonly #playback: Playback;

  constructor(sender: ChangeSender, playback: Playback) {
    this.#sender = sender;
    this.#playback = playback;
  }

  get figure(): FigureView | undefined {
    const figure = this.#playback.scene.figures[this.selected ?? -1];
    return figure && isOnTable(figure) ? figure : undefined;
  }

  /** The tray of the selected figure's unit, if he moves with it. */
  get tray(): Pose | null {
    const { figure } = this;
    const unit = this.#playback.scene.units[figure?.unit ?? -1];
    return figure?.place || unit?.attached === figure?.id ? (unit?.tray ?? null) : null;
  }

  get held(): { stand: StandId; pose: Pose } | null {
    const { figure, tray } = this;
    if (!figure) return null;
    return tray && !this.alone
      ? { stand: { tray: figure.unit }, pose: tray }
      : { stand: { base: figure.id }, pose: figure.pose };
  }

  correct(correction: Correction): void {
    void this.#sender.send({ type: 'act', act: { correction }, dice: [] });
  }

  /** He is selected, since his wounds and his spot may need putting right too. */
  bringBack(figure: FigureId): void {
    this.selected = figure;
    this.correct({ correction: 'back', figure });
  }

  put(changes: Partial<Pose>): void {
    if (!this.held) return;
    const { stand, pose } = this.held;
    const to = { ...pose, ...changes };
    this.correct(
      'tray' in stand
        ? { correction: 'tray', unit: stand.tray, to }
        : { correction: 'apart', figure: stand.base, to },
    );
  }

  hover(): void {}

  tap(at: Point, slop: number): void {
    const figure = figureAt(this.#playback.pieces, at, this.held ? 0 : slop);
    if (figure) this.selected = figure.id;
    else this.put({ at });
  }

  grab(from: Point, slop: number): Grip | null {
    const figure = figureAt(this.#playback.pieces, from, slop);
    if (figure) this.selected = figure.id;
    const pose = figure && this.held?.pose;
    if (!pose) return null;
    const cancel = (): void => void (this.carried = null);
    return {
      move: (to) => (this.carried = { ...pose, at: plus(pose.at, minus(to, from)) }),
      drop: () => {
        this.put(this.carried ?? pose);
        cancel();
      },
      cancel,
    };
  }
}
