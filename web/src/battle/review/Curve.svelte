<!-- @component A side's chance to win over the battle. It is a slider, which moves the replay. -->
<script lang="ts">
  import { COLOURS } from '../advice/shown';
  import type { CurvePoint, Side } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { percent, t } from '../../i18n/language.svelte';

  interface Props {
    curve: CurvePoint[];
    side: Side;
    /** The rank of the mistake whose card is open, or −1. */
    open: number;
  }

  let { curve, side, open }: Props = $props();

  const { replay, names } = getBattleContext();
  const id = $props.id();
  const last = $derived(curve.length - 1);
  const chances = $derived(curve.map(({ red }) => (side === 'red' ? red : 1 - red)));
  const places = $derived(curve.map(({ steps }) => replay.timeline.placeAfter(steps)));
  /** The point that was picked, since several may share one place of the replay. */
  let picked = $state(0);
  const here = $derived(
    places[picked] === replay.place
      ? picked
      : upTo((index) => (places[index] ?? 0) <= replay.place),
  );
  const rounds = $derived(
    curve.flatMap(({ round }, index) => (round === curve[index - 1]?.round ? [] : [index])),
  );
  const line = $derived(curve.map((_, index) => `${x(index)} ${y(index)}`).join('L'));
  /** The point at which each mistake was about to be made. */
  const mistakes = $derived(
    curve.flatMap(({ weighed }, index) =>
      weighed && 'better' in weighed ? [{ rank: weighed.better, index }] : [],
    ),
  );
  const reading = $derived.by(() => {
    const { round = 0, weighed } = curve[here] ?? {};
    const order = !weighed ? '' : 'better' in weighed ? '-better' : '-given';
    return t(`review-reading${order}`, { round, chance: percent(chances[here] ?? 0.5) });
  });

  $effect(() => {
    const opened = mistakes.find(({ rank }) => rank === open);
    if (opened) picked = opened.index;
  });

  function upTo(holds: (index: number) => boolean): number {
    return Math.max(
      0,
      curve.findLastIndex((_, index) => holds(index)),
    );
  }

  function x(index: number): number {
    return (100 * index) / last;
  }

  function y(index: number): number {
    return 100 * (1 - (chances[index] ?? 0.5));
  }

  function scrub(index: number): void {
    picked = index;
    replay.seek(places[index] ?? 0);
  }

  /** The slider has its own use for these, and the replay's keys would take them. */
  function keep(event: KeyboardEvent): void {
    if (/^(Arrow|Home|End)/.test(event.code) && !event.shiftKey) event.stopPropagation();
  }
</script>

<figure>
  <figcaption class="small">
    <span class="dim" {id}>{t('review-curve', { side: names.side(side) })}</span>
    <b>{reading}</b>
  </figcaption>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect class={side === 'red' ? 'blue' : 'red'} width="100" height="100" opacity="0.13" />
      <path class={side} d="M0 100L{line}V100Z" opacity="0.4" />
      <path class="grid" d="M0 50H100{rounds.map((index) => `M${x(index)} 0V100`).join('')}" />
      <path class="line" d="M{line}" />
      <path class="here" d="M{x(here)} 0V100" />
    </svg>
    <div aria-hidden="true">
      {#each [100, 50, 0] as level (level)}
        <span class="level dim" style:top="{100 - level}%">{level}%</span>
      {/each}
      {#each rounds as index (index)}
        <span class="round dim" style:left="{x(index)}%">{curve[index]?.round}</span>
      {/each}
      {#each mistakes as { rank, index } (rank)}
        <b style:left="{x(index)}%" style:top="{y(index)}%" style:background={COLOURS.given}>
          {rank + 1}
        </b>
      {/each}
    </div>
    <input
      type="range"
      min="0"
      max={last}
      value={here}
      aria-labelledby={id}
      aria-valuetext={reading}
      oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
      onkeydown={keep}
    />
  </div>
</figure>

<style>
  /* A line each, so that a longer reading does not move the curve from under the finger. */
  figcaption {
    display: grid;
  }

  .plot {
    position: relative;
    height: 6.5rem;
    margin: 0.6rem 0.3rem 1.1rem 2.3rem;
  }

  /* So that what follows it shows on a phone. */
  @media (max-aspect-ratio: 1/1) {
    .plot {
      height: 4rem;
    }
  }

  .plot:has(:focus-visible) {
    outline: 2px solid #fff;
    outline-offset: 2px;
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
    fill: currentColor;
  }

  input {
    opacity: 0;
    appearance: none;
    cursor: pointer;
  }

  /* With no width to the thumb, a press lands on the very point under it. */
  input::-webkit-slider-thumb {
    width: 1px;
    height: 4rem;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    height: 4rem;
  }

  .grid,
  .line,
  .here {
    fill: none;
    stroke: #ffffff38;
    vector-effect: non-scaling-stroke;
  }

  .line {
    stroke: var(--ink);
    stroke-width: 2px;
    stroke-linejoin: round;
  }

  .here {
    stroke: var(--gold);
    stroke-width: 2px;
  }

  .plot span,
  .plot b {
    position: absolute;
    font-size: 0.72rem;
  }

  .level {
    right: calc(100% + 0.3rem);
    translate: 0 -50%;
  }

  .round {
    top: 100%;
  }

  .plot b {
    width: 1.4em;
    border-radius: 50%;
    color: var(--on-gold);
    text-align: center;
    translate: -50% -50%;
  }
</style>
