<!-- @component What readies a unit to strike, each in one press: turning to an enemy, and stepping up. -->
<script lang="ts">
  import type { Options } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { keyOf } from '../../table/pieces';
  import { getBattleContext } from '../context.svelte';

  let { options }: { options: Options } = $props();

  const { controls, names } = getBattleContext();
  const { mover } = $derived(controls);
</script>

<div class="row small">
  {#if mover}
    {#each mover.turns as [enemy, to] (keyOf(enemy))}
      <button
        class="turn"
        data-once
        onclick={() => controls.give({ order: 'move', stand: mover.stand, to })}
      >
        {t('turn-to-face', { target: names.stand(enemy) })}
      </button>
    {/each}
  {/if}
  {#each options.step_ups as figure (figure)}
    <button onclick={() => controls.give({ order: 'step-up', figure })}>
      {t('step-up', {
        figure: options.step_ups.length > 1 ? names.exactly(figure) : names.figure(figure),
      })}
    </button>
  {/each}
</div>

<style>
  .row:not(:has(*)) {
    display: none;
  }

  .turn {
    box-shadow: inset 0 0 0 1px var(--gold);
    color: var(--gold);
  }
</style>
