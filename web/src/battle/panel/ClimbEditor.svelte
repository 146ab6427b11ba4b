<!-- @component Who climbs, and by which face of the wall. -->
<script lang="ts">
  import type { Climb, ClimbView, FigureId } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { getBattleContext } from '../context.svelte';

  let { climb, climbs }: { climb: Climb; climbs: ClimbView[] } = $props();

  const context = getBattleContext();
  const FACES = ['front', 'right', 'rear', 'left'];
  const SIDES = ['north', 'east', 'south', 'west'];

  const up = $derived(!context.scene.figures[climb.figures[0] ?? -1]?.on_wall);
  const ways = $derived(climbs.filter((it) => it.up === up));
  const way = $derived(
    ways.find((it) => it.climb.wall === climb.wall && it.climb.face === climb.face),
  );

  const most = $derived(way ? Math.min(way.most, way.candidates.length) : 1);

  function edit(next: Climb): void {
    context.controls.drafting.set({ kind: 'order', order: { ...next, order: 'climb' } });
  }

  /** Ticking one too many lets go of the first ticked. */
  function toggle(figure: FigureId, ticked: boolean): void {
    const others = climb.figures.filter((it) => it !== figure);
    edit({ ...climb, figures: ticked ? [...others, figure].slice(-most) : others });
  }

  function compassSide({ wall, face }: Climb): string {
    const quarters =
      Math.round((context.brief.field.walls[wall]?.facing ?? 0) / 90) + FACES.indexOf(face);
    return t(`wall-${SIDES[quarters % SIDES.length]}`);
  }
</script>

<h3>{t(up ? 'climb-up' : 'climb-down')} <RuleBadge rule="H11" /></h3>
{#if ways.length > 1}
  <div class="row small">
    {#each ways as other, index (index)}
      <button aria-pressed={other === way} onclick={() => edit(other.climb)}>
        {compassSide(other.climb)}
      </button>
    {/each}
  </div>
{/if}
<fieldset class="small" data-deed="climb">
  <legend class="dim">{t('who-climbs', { count: most })}</legend>
  {#each way?.candidates ?? [] as figure (figure)}
    {const ticked = $derived(climb.figures.includes(figure))}
    <label class="row">
      <input
        type="checkbox"
        checked={ticked}
        disabled={ticked && climb.figures.length === 1}
        onchange={(event) => toggle(figure, event.currentTarget.checked)}
      />
      {context.names.exactly(figure)}
    </label>
  {/each}
</fieldset>

<style>
  label {
    min-height: 1.8rem;
  }
</style>
