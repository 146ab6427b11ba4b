<!-- @component Each unit's banner and name, whether it has acted, and crossed swords on each melee. -->
<script lang="ts">
  import type { UnitId } from '../../api/types';
  import Banner from '../../art/Banner.svelte';
  import { midpoint } from '../../table/geometry';
  import { bearerOf, FIGURE_HEIGHT, rankOf } from '../../table/pieces';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';
  import { meleesOf } from '../marks/standing';

  const context = getBattleContext();
  const { scene, playback, controls, names, act } = $derived(context);

  /** A name goes behind its unit, and not between it and the enemy. */
  const nearer = $derived(context.camera.wayOf([0, 1])[1] < 0 ? 'blue' : 'red');

  /** One sign for two units says enough. */
  const melees = $derived(
    meleesOf(context).filter(
      ([red, blue], index, all) =>
        all.findIndex((it) => it[0].unit === red.unit && it[1].unit === blue.unit) === index,
    ),
  );

  /** A name would be at the end of a move before its unit. */
  const isMarching = (unit: UnitId): boolean =>
    !!act && act.before.units[unit]?.tray?.at.join() !== scene.units[unit]?.tray?.at.join();
</script>

{#each melees as [red, blue] (red.key + blue.key)}
  <Tag at={midpoint(red.pose.at, blue.pose.at)} height={2 * FIGURE_HEIGHT} tone="bare" rank={0.5}>
    <svg viewBox="0 0 20 20" data-melee>
      <circle cx="10" cy="10" r="9.3" />
      <path d="M5 5l10 10M15 5L5 15M5 11.5L8.5 15M15 11.5L11.5 15" />
    </svg>
  </Tag>
{/each}
{#each scene.units as { id, side, activated } (id)}
  {const bearer = $derived(bearerOf(playback.pieces, id))}
  {#if bearer && !isMarching(id)}
    <!-- Where there is no room for the name, the banner stands for it. -->
    {#each [true, false] as named (named)}
      <Tag
        at={bearer.pose.at}
        radius={bearer.half}
        height={FIGURE_HEIGHT}
        side={side === nearer ? 'below' : 'above'}
        tone={side}
        rank={named ? (id === controls.unit || !context.camera.distant ? 0 : -1) : -2}
        group="unit {id}"
      >
        <span class={{ activated }} data-unit={id}>
          <Banner {side} rank={rankOf(scene, id)} />
          {#if named}<span class="name">{names.unit(id)}</span>{/if}
          {#if activated && scene.standing.turn}✓{/if}
        </span>
      </Tag>
    {/each}
  {/if}
{/each}

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  .name {
    display: block;
    max-width: 11em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .activated {
    color: #d5d9e0;
    font-weight: 400;
  }

  svg {
    display: block;
    width: 1.25rem;
    stroke: #2a1400;
    stroke-linecap: round;
    stroke-width: 1.6;
  }

  circle {
    fill: #ffb03a;
    stroke-width: 1;
  }
</style>
