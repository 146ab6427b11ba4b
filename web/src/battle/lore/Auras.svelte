<svelte:options namespace="svg" />

<!-- @component How far the auras of the selected unit reach, and a glow under enchanted units. -->
<script lang="ts">
  import { say } from '../../i18n/language.svelte';
  import { svgPoint } from '../../table/geometry';
  import Lettering from '../../table/overlays/Lettering.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { draftedScene, poseAfter } from '../board/drafted';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const { scene, brief, controls, playback } = $derived(context);

  const auras = $derived(
    scene.figures
      .filter((it) => it.unit === controls.unit && it.status === 'steady')
      .flatMap(({ id, profile }) =>
        brief.lore.abilities
          .filter(({ words }) => brief.profiles[profile]?.stats.abilities.includes(words.key))
          .flatMap(({ aura, words }) => (aura ? [{ id, aura, words }] : [])),
      ),
  );
</script>

{#each auras as { id, aura: [covers, within], words }, index (index)}
  {const [x, y] = $derived(poseAfter(context, draftedScene(context), id).at)}
  <circle class={covers} transform="translate({svgPoint([x, y])})" r={within} data-aura />
  <Lettering
    at={[x, y + (y + within < brief.field.depth - 1 ? within : -within)]}
    text={say(words.name)}
  />
{/each}
{#each playback.pieces as piece (piece.key)}
  {#if scene.standing.enchanted?.includes(piece.unit) && piece.figures[0]?.status === 'steady'}
    <Outline stand={piece.id} pose={piece.pose} {scene} gap={0.36} kind="enchanted" />
  {/if}
{/each}

<style>
  circle {
    fill: #ffe27a14;
    stroke: #ffe27a;
    stroke-width: 2px;
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .enemies {
    fill: #3a0a5020;
    stroke: var(--magic);
  }
</style>
