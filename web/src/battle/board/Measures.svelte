<svelte:options namespace="svg" />

<!-- @component What a player may ask to see: the enemy's threat ranges and the ruler. -->
<script lang="ts">
  import { placed, quadrant, segment } from '../../table/geometry';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const id = $props.id();
  const { field, seats } = $derived(context.brief);

  /** One enemy's if one is selected, and otherwise those of all the viewer's enemies. */
  const threats = $derived.by(() => {
    const own = seats.length === 1 ? seats[0] : context.scene.standing.turn;
    const enemies = context.threats.ranges.filter(
      (it) => context.scene.units[it.unit]?.side !== own,
    );
    const selected = enemies.filter((it) => it.unit === context.controls.unit);
    return selected.length > 0 ? selected : enemies;
  });
</script>

{#if context.threats.shown && !context.playback.behind}
  <clipPath {id}><rect y={-field.depth} width={field.width} height={field.depth} /></clipPath>
  <g clip-path="url(#{id})" data-threats>
    {#each threats as threat, index (index)}
      <g transform={placed(threat.pose)} class={{ engaged: threat.engaged }}>
        {#if threat.shot}<path class="shot" d={quadrant(threat.shot)} />{/if}
        <circle class="melee" r={threat.melee} />
      </g>
    {/each}
  </g>
{/if}
{#if context.ruler?.ends}
  {const line = $derived(segment(...context.ruler.ends))}
  <path d={line} stroke="#14171d" stroke-width="0.26" stroke-linecap="round" />
  <path d={line} stroke="#fff" stroke-width="0.16" stroke-dasharray="1 1" />
{/if}

<style>
  .melee,
  .shot {
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }

  .melee {
    fill: #d014001c;
    stroke: #ff7a66;
  }

  .shot {
    fill: #3a0a5020;
    stroke: #ecc7ff;
    stroke-dasharray: 5 4;
  }

  .engaged > * {
    fill-opacity: 0.6;
    stroke-width: 2.5px;
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
  }
</style>
