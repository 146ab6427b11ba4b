<!-- @component The level that the computer plays at, and whether it is thinking. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import { t } from '../i18n/language.svelte';
  import { getBattleContext } from './context.svelte';
  import { ofSide, SIDES } from '../api/sides';

  const context = getBattleContext();
</script>

{#each SIDES as side (side)}
  {const player = $derived(ofSide(context.brief.players, side))}
  {#if typeof player === 'object'}
    <p class="small" data-computer>
      <Emblem {side} />
      {t(`level-${player.computer}`)}
      {#if context.now.thinking && context.now.turn === side}
        <span class="dim">{t('thinking')}</span>
      {/if}
    </p>
  {/if}
{/each}

<style>
  p {
    padding: 0 0.4rem;
  }

  span {
    margin-left: 0.4em;
    animation: ponder 0.7s ease-in-out infinite alternate;
  }

  @keyframes ponder {
    to {
      color: var(--gold);
    }
  }
</style>
