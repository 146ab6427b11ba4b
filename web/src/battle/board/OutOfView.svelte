<!-- @component Tabs on the rim for the units, flags and goals that are out of view. A press goes there, and selects a unit that can act. -->
<script lang="ts">
  import type { UnitId } from '../../api/types';
  import Banner from '../../art/Banner.svelte';
  import Objective from '../../art/Objective.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { boxAt } from '../../table/arranging';
  import type { Point } from '../../table/geometry';
  import { getLabels } from '../../table/labels.svelte';
  import { rankOf } from '../../table/pieces';
  import { onRim } from '../../table/rim';
  import { goalZones, ownerOf } from '../../table/zones';
  import { getBattleContext } from '../context.svelte';

  /** What other buttons take of the top right corner. */
  let { corner }: { corner: Point } = $props();

  const PIXELS = 28;

  const context = getBattleContext();
  const { camera, controls, playback } = context;

  const things = $derived([
    ...context.scene.units.flatMap((unit) => {
      const own = playback.pieces.filter((piece) => piece.unit === unit.id);
      const at = (own.find((piece) => 'tray' in piece.id) ?? own[0])?.pose.at;
      return at
        ? [
            {
              key: `unit-${unit.id}`,
              at,
              unit,
              holder: null,
              label: t('show-unit', { unit: context.names.unit(unit.id) }),
            },
          ]
        : [];
    }),
    ...context.brief.field.objectives.map((at, index) => {
      const holder = context.scene.standing.holders[index] ?? null;
      return { key: `flag-${index}`, at, unit: null, holder, label: t('show-flag') };
    }),
    ...goalZones(context.brief.mission).map(([{ at }, goals], index) => {
      const label = t('show-goal', { goal: say(goals[0]?.name) });
      return { key: `goal-${index}`, at, unit: null, holder: ownerOf(goals), label };
    }),
  ]);
  const markers = $derived(
    onRim(
      things.map(({ at }) => camera.toScreen(at)),
      [camera.width, camera.height],
      PIXELS,
      corner,
    ),
  );
  getLabels().bar(() => markers.flatMap((it) => (it ? [boxAt(it.at, [PIXELS, PIXELS])] : [])));

  function goTo(at: Point, unit: UnitId = -1): void {
    camera.reveal(at, 3);
    if (controls.ready.includes(unit) && unit !== controls.unit) void controls.select(unit);
  }
</script>

{#each camera.width > 0 ? things : [] as { key, at, unit, holder, label }, index (key)}
  {const marker = $derived(markers[index])}
  {#if marker}
    <button
      class={[marker.edge, unit?.side, { ready: unit && controls.ready.includes(unit.id) }]}
      title={label}
      aria-label={label}
      style:--size="{PIXELS - 2}px"
      style:left="{marker.at[0]}px"
      style:top="{marker.at[1]}px"
      onclick={() => goTo(at, unit?.id)}
    >
      {#if unit}
        <Banner side={unit.side} rank={rankOf(context.scene, unit.id)} />
      {:else}
        <svg viewBox="-0.7 -0.7 1.4 1.4" aria-hidden="true"><Objective {holder} /></svg>
      {/if}
    </button>
  {/if}
{/each}

<style>
  button {
    position: absolute;
    width: var(--size);
    height: var(--size);
    min-height: 0;
    padding: 0;
    background: #14171de0;
    font-size: 0.95rem;
    translate: -50% -50%;
  }

  svg {
    width: 1.3em;
  }

  .red {
    background: #7d1516;
  }

  .blue {
    background: #12337a;
  }

  .ready {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .north {
    border-radius: 0 0 50% 50%;
  }

  .east {
    border-radius: 50% 0 0 50%;
  }

  .south {
    border-radius: 50% 50% 0 0;
  }

  .west {
    border-radius: 0 50% 50% 0;
  }
</style>
