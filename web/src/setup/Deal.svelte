<!-- @component A dealt scenario: its number, its table with the zones and flags, and what it asks. -->
<script lang="ts">
  import { fetchScenario } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Problem, ScenarioPreview, Slab } from '../api/types';
  import Objective from '../art/Objective.svelte';
  import { say, t } from '../i18n/language.svelte';
  import { Ground, looksOf } from '../table/ground';
  import { zone, type Mark } from '../table/marks';
  import Marks from '../table/Marks.svelte';
  import Terrain from '../table/Terrain.svelte';
  import { byZone, goalZones, ownerOf } from '../table/zones';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import { idOfDeal, MOST_DEAL } from './deals';

  let { number, onnumber }: { number: number; onnumber: (number: number) => void } = $props();

  /** The last one stays until the next has come, so that the page does not jump. */
  let shown = $state.raw<ScenarioPreview>();
  let problems = $state.raw<Problem[]>([]);

  $effect(() => {
    const asked = number;
    fetchScenario(idOfDeal(asked)).then(
      (it) => asked === number && ([shown, problems] = [it, []]),
      (error) => asked === number && ([shown, problems] = [undefined, problemsOf(error)]),
    );
  });

  function zonesOf({ mission, sides }: ScenarioPreview): Mark[] {
    const entrances = byZone(
      mission.entrances.flatMap((it, unit) => it.zones.map((slab): [Slab, number] => [slab, unit])),
    );
    return [
      ...entrances.flatMap(([slab, [unit = -1]]) => zone(slab, sides[unit] ?? null, false)),
      ...goalZones(mission).flatMap(([slab, goals]) => zone(slab, ownerOf(goals), true)),
    ];
  }
</script>

<Problems {problems} />
{#if shown}
  {const { name, about, field, lore } = $derived(shown)}
  <svg
    viewBox="-0.4 {-field.depth - 0.4} {field.width + 0.8} {field.depth + 0.8}"
    role="img"
    aria-label={t('surprise-table', { name: say(name) })}
  >
    <Terrain ground={new Ground(field, looksOf(lore))} />
    <Marks marks={zonesOf(shown)} />
    {#each field.objectives as [x, y], index (index)}
      <g transform="translate({x} {-y}) scale(2)"><Objective holder={null} /></g>
    {/each}
  </svg>
  <p class="small" role="status"><b>{say(name)}.</b> <span class="dim">{say(about)}</span></p>
{/if}
<div class="row small">
  <NumberField
    label={t('surprise-number')}
    value={number}
    required
    min={0}
    max={MOST_DEAL}
    onchange={onnumber}
  />
</div>

<style>
  svg {
    width: 100%;
  }
</style>
