<!-- @component The campaign's land: the ways between its battles, and how far the company has come. -->
<script lang="ts">
  import type { ChapterView, JourneyView } from '../api/types';
  import Area from '../art/Area.svelte';
  import Baseplate from '../art/Baseplate.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Wall from '../art/Wall.svelte';
  import { say } from '../i18n/language.svelte';
  import { chapterOf } from './travel.svelte';
  import { t } from './words';

  let { view }: { view: JourneyView } = $props();

  const [WIDTH, DEPTH] = [30, 16];

  const { chapters, journey } = $derived(view);
  const told = $derived(journey.chronicle.filter((it) => it.kept));
  const passed = $derived([...told.map((it) => it.chapter), journey.chapter]);
  const here = $derived(chapterOf(view));
  const ahead = $derived(
    journey.stage.at === 'aftermath' ? (here?.next.map(([id]) => id) ?? []) : [],
  );
  const spot = ({ at }: ChapterView): [number, number] => [
    (WIDTH * at[0]) / 100,
    DEPTH * (1 - at[1] / 100),
  ];
  const leader = $derived(
    view.soldiers.find(
      ([it], index) => it.leader && journey.soldiers[index]?.fate === 'serving',
    )?.[0],
  );
</script>

<div role="img" aria-label={t('campaign-map', { place: say(here?.name), count: told.length })}>
  <svg viewBox="0 0 {WIDTH} {DEPTH}" aria-hidden="true">
    <Baseplate width={WIDTH} depth={DEPTH} />
    {#each chapters as from (from.id)}
      {#each from.next.flatMap(([id]) => chapterOf(view, id) ?? []) as to, index (index)}
        <path
          class={{ trodden: passed.includes(from.id) && passed.includes(to.id) }}
          d="M{spot(from)}L{spot(to)}"
        />
      {/each}
    {/each}
    {#each chapters as chapter (chapter.id)}
      {const episode = $derived(told.find((it) => it.chapter === chapter.id))}
      <g transform="translate({spot(chapter)})">
        {#if chapter.walled}
          <Wall width={3} depth={1.8} />
        {:else}
          <Area look={chapter.look ?? 'rough'} extent={{ x: 1.5, y: 1.5, round: true }} />
        {/if}
        {#if episode && chapter !== here}
          <circle r="0.8" fill={episode.won ? '#f7c53b' : '#565f6d'} />
          <path class="sign" d={episode.won ? 'M-.4 0l.3 .35l.5-.7' : 'M-.35 0h.7'} />
        {/if}
      </g>
    {/each}
  </svg>
  {#each chapters.filter((it) => it === here || ahead.includes(it.id)) as chapter (chapter.id)}
    <span
      class={['place', { here: chapter === here }]}
      style:left="{chapter.at[0]}%"
      style:bottom="{chapter.at[1]}%"
    >
      {#if chapter === here}<i><Portrait look={leader?.look ?? 'swordsman'} side="red" /></i>{/if}
      <b style:translate="-{chapter.at[0]}%">{say(chapter.name)}</b>
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
    print-color-adjust: exact;
  }

  svg {
    display: block;
    width: 100%;
  }

  path {
    fill: none;
    stroke: #ecd9a8;
    stroke-dasharray: 0.05 0.7;
    stroke-linecap: round;
    stroke-width: 0.35;
  }

  .trodden {
    stroke-dasharray: none;
    stroke-width: 0.55;
  }

  circle,
  .sign {
    stroke: #14171d;
    stroke-dasharray: none;
    stroke-width: 0.2;
  }

  .place,
  i,
  b {
    position: absolute;
  }

  i {
    font-size: 2rem;
    line-height: 0;
    translate: -50% -50%;
  }

  b {
    top: 1.05rem;
    padding: 0 0.5em;
    border-radius: 1em;
    background: #14171de6;
    color: #fff;
    font-size: 0.8rem;
    white-space: nowrap;
  }

  .here b {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
