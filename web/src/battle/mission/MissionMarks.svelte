<svelte:options namespace="svg" />

<!-- @component Where units come on the table, where goals lie, and whom they are about. -->
<script lang="ts">
  import type { Slab, UnitId } from '../../api/types';
  import { extentOf, plate } from '../../art/terrain/extent';
  import { say, t } from '../../i18n/language.svelte';
  import { placed } from '../../table/geometry';
  import Zone from '../../table/overlays/Zone.svelte';
  import { getBattleContext } from '../context.svelte';
  import { byZone, goalZones, ownerOf } from '../../table/zones';

  const context = getBattleContext();
  const { controls, names } = context;
  const { mission } = $derived(context.brief);
  const { units, standing } = $derived(context.scene);

  /** A reinforcement's own zone is always shown, and its side's only once it is due. */
  function isShown(unit: UnitId): boolean {
    const { round = 0, apart = false } = mission.entrances[unit] ?? {};
    if (round === 0) return controls.deploying && !(apart && units[unit]?.deployed);
    return !units[unit]?.deployed && !!standing.turn && (apart || round <= standing.round);
  }
  const entrances = $derived(
    byZone(
      mission.entrances.flatMap(({ zones }, unit) =>
        isShown(unit) ? zones.map((zone): [Slab, UnitId] => [zone, unit]) : [],
      ),
    ),
  );
  /** The zones of the unit in hand, or else all that the side to deploy may use. */
  function isLit(users: UnitId[]): boolean {
    if (controls.placing) return users.includes(controls.unit ?? -1);
    const isNext = (it: UnitId): boolean =>
      units[it]?.side === standing.turn && !mission.entrances[it]?.round;
    return controls.deploying && users.some(isNext);
  }

  function labelOf([unit = -1]: UnitId[]): string | undefined {
    const { round = 0, apart = false } = mission.entrances[unit] ?? {};
    return apart ? t('zone-of', { unit: names.unit(unit), round }) : undefined;
  }
</script>

{#each entrances as [slab, users], index (index)}
  {const lit = $derived(isLit(users))}
  {#if lit || !context.isMission}
    <rect
      class={{ lit }}
      transform={placed(slab)}
      {...plate(extentOf({ ...slab, radius: null }))}
    />
  {/if}
  {#if context.isMission}
    <Zone
      {slab}
      side={units[users[0] ?? -1]?.side ?? null}
      kind="deployment"
      label={labelOf(users)}
    />
  {/if}
{/each}
{#each goalZones(mission) as [slab, shared], index (index)}
  {const label = $derived([...new Set(shared.map((it) => say(it.name)))].join(' / '))}
  <Zone {slab} side={ownerOf(shared)} kind={shared[0]?.kind ?? 'hold'} {label} />
{/each}

<style>
  rect {
    fill: #0002;
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }

  .lit {
    fill: #ffffff38;
    stroke: #fffc;
  }
</style>
