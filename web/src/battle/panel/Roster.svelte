<!-- @component The units that can still act, to pick from without the table. -->
<script lang="ts">
  import Portrait from '../../art/Portrait.svelte';
  import { t } from '../../i18n/language.svelte';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const { controls, names } = context;

  /** A unit is known by its leader, or by whoever is listed last, which is where the odd ones are. */
  function faceOf(unit: number): { look: string; picture: string | undefined } {
    const members = context.scene.figures.filter(
      (it) => it.unit === unit && ['steady', 'reserve'].includes(it.status),
    );
    const profiles = members.map((figure) => names.profile(figure.id));
    const { look = '', picture } = profiles.find((it) => it?.leader) ?? profiles.at(-1) ?? {};
    return { look, picture };
  }
</script>

<div class="row" role="group" aria-label={t('ready-units')}>
  {#each controls.ready as unit (unit)}
    <button
      class="small"
      aria-pressed={unit === controls.unit}
      onclick={() => controls.select(unit)}
    >
      <span><Portrait {...faceOf(unit)} side={context.scene.units[unit]?.side ?? 'red'} /></span>
      {names.unit(unit)}
      {#if !controls.deploying && !context.scene.units[unit]?.deployed}<i class="good">
          {t('reinforcement')}
        </i>{/if}
    </button>
  {/each}
</div>

<style>
  button {
    gap: 0.2em;
    padding-block: 0;
    padding-left: 0.3em;
  }

  i {
    margin-left: 0.3em;
    font-weight: 400;
  }

  span {
    font-size: 1.7rem;
    line-height: 1;
  }
</style>
