<svelte:options namespace="svg" />

<!-- @component The flags, trays, bases and figures of a scene. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { BASE_RADIUS } from '../api/stands';
  import type { Field, FigureId, FigureView, ProfileView, Scene, Side } from '../api/types';
  import Base from '../art/Base.svelte';
  import Figure from '../art/Figure.svelte';
  import Objective from '../art/Objective.svelte';
  import { gloss, INK } from '../art/palette';
  import { star } from '../art/shapes';
  import Tray from '../art/Tray.svelte';
  import Wounds from '../art/Wounds.svelte';
  import { svgPoint } from './geometry';
  import Glide from './Glide.svelte';
  import { STILL, type Motion } from './motion';
  import { isOnTable } from './pieces';

  interface Props {
    scene: Scene;
    profiles: ProfileView[];
    objectives?: Field['objectives'];
    motion?: Motion | undefined;
    /** Figures that are drawn elsewhere too, as a draft, and so fade here with their tray. */
    lifted?: FigureId[] | undefined;
    starred?: FigureId[] | undefined;
  }

  let {
    scene,
    profiles,
    objectives = [],
    motion = STILL,
    lifted = [],
    starred = [],
  }: Props = $props();

  const figures = $derived(scene.figures.filter(isOnTable));
  const fading = $derived({ duration: motion.duration });
  const sideOf = (figure: FigureView): Side => scene.units[figure.unit]?.side ?? 'red';
  const sizeOf = (figure: FigureView): number => (figure.radius ?? BASE_RADIUS) / BASE_RADIUS;
  const opacityOf = (some: FigureView[]): number =>
    some.every(({ id }) => lifted.includes(id)) ? 0.35 : 1;
</script>

{#each objectives as at, index (index)}
  <g transform="translate({svgPoint(at)})">
    <Objective holder={scene.standing.holders[index] ?? null} />
  </g>
{/each}
{#each scene.units as unit (unit.id)}
  {#if unit.deployed && unit.tray}
    {const boxed = $derived(figures.filter((it) => it.unit === unit.id && it.place))}
    <g data-tray={unit.id} data-side={unit.side} opacity={opacityOf(boxed)}>
      <Glide pose={unit.tray} {motion}><Tray side={unit.side} /></Glide>
    </g>
  {/if}
{/each}
{#each figures as figure (figure.id)}
  <g
    data-figure={figure.id}
    data-side={sideOf(figure)}
    opacity={opacityOf([figure])}
    out:fade={fading}
  >
    <Glide pose={figure.pose} size={sizeOf(figure)} {motion}>
      {#if !figure.place}
        <Base side={sideOf(figure)} fugitive={figure.status === 'fugitive'} />
      {/if}
      <Figure
        look={profiles[figure.profile]?.look ?? ''}
        picture={profiles[figure.profile]?.picture}
        facing={figure.pose.facing}
        side={sideOf(figure)}
      />
    </Glide>
  </g>
{/each}
{#each figures as figure (figure.id)}
  {const most = $derived(profiles[figure.profile]?.stats.wounds ?? 0)}
  {#if figure.wounds < most && !lifted.includes(figure.id)}
    <Glide pose={{ at: figure.pose.at, facing: 0 }} {motion}>
      <g transform="translate(0 {sizeOf(figure) / 2 - 0.1}) scale(1.25)">
        <Wounds left={figure.wounds} {most} />
      </g>
    </Glide>
  {/if}
{/each}
{#each figures.filter((it) => starred.includes(it.id)) as { id, pose } (id)}
  <Glide pose={{ at: pose.at, facing: 0 }} {motion}>
    <path
      d={star(5, 0.32, 0.15)}
      transform="translate(-.42 -.42)"
      fill={gloss('gold')}
      stroke={INK}
      stroke-width="0.05"
      stroke-linejoin="round"
    />
  </Glide>
{/each}
