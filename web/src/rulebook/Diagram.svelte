<!-- @component A position on a table of its own, under the marks that the engine gave it. -->
<script lang="ts">
  import { BASE_RADIUS } from '../api/stands';
  import type { DiagramView } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { Ground } from '../table/ground';
  import { arcs, arrow, circle, line, outline, type Mark } from '../table/marks';
  import Marks from '../table/Marks.svelte';
  import Pieces from '../table/Pieces.svelte';
  import Terrain from '../table/Terrain.svelte';

  let { diagram }: { diagram: DiagramView } = $props();

  const FRAME = 0.4;

  const { field, scene, profiles, marks, caption } = $derived(diagram);
  const [width, depth] = $derived([field.width + 2 * FRAME, field.depth + 2 * FRAME]);
  const drawn = $derived(
    marks.lines.flatMap((it): Mark[] => {
      if (it.mark === 'arcs') return arcs(it.pose, it.radius);
      if (it.mark === 'limit') return [outline('leash', it.stand, it.pose, it.gap)];
      if (it.mark === 'gap') return [line('measure', it.from, it.to)];
      if (it.mark === 'blow')
        return [
          circle('target', it.to, BASE_RADIUS),
          arrow('blow', it.from, it.to, { inset: 0.25, weight: 0.07 }),
        ];
      return [
        circle('landing', it.to, BASE_RADIUS),
        arrow(it.joins ? 'blow' : 'run', it.from, it.to, { inset: 0.55 }),
      ];
    }),
  );
</script>

<figure data-diagram={diagram.id}>
  <div class="picture">
    <svg
      viewBox="{-FRAME} {FRAME - depth} {width} {depth}"
      role="img"
      aria-label={say(caption.title)}
    >
      <g class="ground"><Terrain ground={new Ground(field)} /></g>
      <Marks marks={drawn} />
      <Pieces {scene} {profiles} />
      <Marks marks={drawn} over />
    </svg>
    {#each marks.labels as { at: [east, north], side, shade, text }, index (index)}
      <span
        class={['label', side, `shade-${shade}`]}
        style:left="{(100 * (east + FRAME)) / width}%"
        style:top="{100 - (100 * (north + FRAME)) / depth}%"
      >
        {say(text)}
      </span>
    {/each}
  </div>
  <figcaption class="small dim"><b>{say(caption.title)}.</b> {say(caption.text)}</figcaption>
</figure>

<style>
  figure {
    break-inside: avoid;
  }

  .picture {
    position: relative;
    overflow: hidden;
    container-type: inline-size;
    print-color-adjust: exact;
  }

  svg {
    display: block;
    width: 100%;
  }

  figcaption {
    margin-top: 0.4rem;
  }

  .label {
    position: absolute;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: #14171d;
    color: #fff;
    font-size: clamp(0.68rem, 2.7cqw, 0.95rem);
    font-weight: 600;
    white-space: nowrap;
    translate: -50% -50%;
  }

  .north {
    translate: -50% -100%;
  }

  .south {
    translate: -50% 0;
  }

  .west {
    translate: -100% -50%;
  }

  .east {
    translate: 0 -50%;
  }

  .shade-gold {
    background: #f7c53b;
    color: #241b00;
  }

  .shade-bad {
    background: #8c1d14;
  }

  /* A pale table spares ink, and then needs dark lines. */
  @media print {
    .ground {
      opacity: 0.35;
    }

    svg :global(:is([data-kind='measure'], [data-kind='leash'], [data-kind='landing'])) {
      stroke: #14171d;
    }
  }
</style>
