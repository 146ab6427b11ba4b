<!-- @component A posed picture for the first page: a flank attack, a fugitive and a wall. -->
<script lang="ts">
  import type { Field, Pose, Side } from '../api/types';
  import Base from '../art/Base.svelte';
  import Figure from '../art/Figure.svelte';
  import Objective from '../art/Objective.svelte';
  import Tray from '../art/Tray.svelte';
  import { t } from '../i18n/language.svelte';
  import { placed } from '../table/geometry';
  import Arcs from '../table/overlays/Arcs.svelte';
  import Arrow from '../table/overlays/Arrow.svelte';
  import Terrain from '../table/Terrain.svelte';

  const FIELD: Field = {
    width: 16,
    depth: 10,
    walls: [{ at: [2.4, 7.6], facing: 0, width: 6, depth: 3 }],
    areas: [{ kind: 'wood', at: [14.6, 8.8], radius: 2, width: null, depth: null, facing: 0 }],
    roads: [{ at: [8, 1.6], facing: 0, width: 16, depth: 2 }],
    objectives: [],
  };
  const PINNED: Pose = { at: [9, 5.6], facing: 180 };
  const TRAYS: [Side, Pose, string[]][] = [
    ['blue', PINNED, ['axeman', 'guardsman', 'crossbowman']],
    ['red', { at: [9, 3.55], facing: 0 }, ['guardsman', 'guardsman', 'spearman', 'spearman']],
    ['red', { at: [11.05, 5.6], facing: 270 }, ['swordsman', 'knight', 'pikeman', 'pikeman']],
    ['blue', { at: [1.9, 7.6], facing: 180 }, ['archer', 'archer', 'standard-bearer']],
    ['red', { at: [3.2, 2.6], facing: 20 }, ['swordsman', 'sapper', 'archer', 'archer']],
  ];
  const LOOSE: [Side, Pose, string][] = [
    ['red', { at: [10.55, 3.4], facing: 0 }, 'captain'],
    ['blue', { at: [6.6, 6.4], facing: 130 }, 'troll'],
    ['red', { at: [14, 3.4], facing: 320 }, 'scout'],
  ];
</script>

<svg viewBox="-0.4 -10.4 16.8 10.8" role="img" aria-label={t('diorama')}>
  <Terrain field={FIELD} />
  <Arcs pose={PINNED} radius={3.6} />
  <g transform="translate(4.2 -7.6)"><Objective holder="blue" /></g>
  <Arrow from={[7.4, 8.3]} to={[7.4, 10.3]} colour="#fff" inset={0.6} />
  <g transform="translate(7.4 -8.3)">
    <Base side="blue" fugitive /><Figure look="spearman" side="blue" />
  </g>
  {#each TRAYS as [side, pose] (pose)}
    <g transform={placed(pose)}><Tray {side} /></g>
  {/each}
  {#each TRAYS as [side, pose, looks] (pose)}
    {#each looks as look, place (place)}
      <g transform="{placed(pose)} translate({(place % 2) - 0.5} {Math.floor(place / 2) - 0.5})">
        <Figure {look} {side} />
      </g>
    {/each}
  {/each}
  {#each LOOSE as [side, pose, look] (pose)}
    <g transform={placed(pose)}><Base {side} /><Figure {look} {side} /></g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
