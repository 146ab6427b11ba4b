<svelte:options namespace="svg" />

<!-- @component A star over each figure who is to be escorted or slain. -->
<script lang="ts">
  import { gloss, INK } from '../../art/palette';
  import { star } from '../../art/shapes';
  import Glide from '../../table/Glide.svelte';
  import { isOnTable } from '../../table/pieces';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const wanted = $derived(context.brief.mission.goals.flatMap((it) => it.figures));
</script>

{#each context.scene.figures.filter((it) => isOnTable(it) && wanted.includes(it.id)) as { id, pose } (id)}
  <Glide pose={{ at: pose.at, facing: 0 }} motion={context.playback.motion}>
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
