import { untrack } from 'svelte';
import type { Beat } from '../../api/types';
import type { Playback } from '../playback.svelte';
import { bookmarkInAddress, keepBookmark } from './bookmark';
import { studyInAddress } from './opening';
import { Timeline } from './timeline';

/** Looking back over a battle, which goes on meanwhile. Made in a component. */
export class Replay {
  readonly #playback: Playback;
  readonly #beats: () => Beat[];
  active = $state(false);
  playing = $state(false);
  /** Whether the review stands in the replay's panel. */
  reviewing = $state(false);

  readonly timeline = $derived.by(() => new Timeline(this.#beats()));
  /** How many lines of the log have happened on the table. */
  readonly place = $derived.by(() => this.timeline.placeOf(this.#playback.shown));

  constructor(playback: Playback, beats: () => Beat[]) {
    this.#playback = playback;
    this.#beats = beats;
    const bookmark = bookmarkInAddress();
    if (bookmark) this.enter(bookmark.place);
    if (bookmark?.reviewing) this.review();
    // Whoever comes from the lab has just asked to watch.
    this.playing = bookmark?.place === 0 && studyInAddress() !== null;
    $effect(() =>
      keepBookmark(this.active ? { place: this.place, reviewing: this.reviewing } : null),
    );
    $effect(() => {
      if (this.playing && !playback.beat) untrack(() => this.#playNext());
    });
  }

  enter(place = 0): void {
    this.active = this.#playback.paused = true;
    this.seek(place);
  }

  /** Opens the review, with the table as it is. */
  review(): void {
    this.active = this.reviewing = this.#playback.paused = true;
  }

  leave(): void {
    this.active = this.reviewing = this.playing = this.#playback.paused = false;
    this.#playback.skip();
  }

  seek(place: number): void {
    this.playing = false;
    this.#playback.seek(this.timeline.shownAt(place));
  }

  back(): void {
    this.seek(this.place - 1);
  }

  forward(): void {
    this.playing = false;
    this.#actOut();
  }

  roundBack(): void {
    this.seek(this.timeline.rounds.findLast((start) => start < this.place) ?? 0);
  }

  roundForward(): void {
    this.seek(this.timeline.rounds.find((start) => start > this.place) ?? Infinity);
  }

  /** Plays or pauses. At the end it plays from the start. */
  toggle(): void {
    if (!this.playing && this.place === this.timeline.end) this.seek(0);
    this.playing = !this.playing;
  }

  #playNext(): void {
    if (this.place < this.timeline.end) this.#actOut();
    else this.playing = false;
  }

  #actOut(): void {
    this.#playback.step();
    this.#playback.shown = this.timeline.shownAt(this.place);
  }
}
