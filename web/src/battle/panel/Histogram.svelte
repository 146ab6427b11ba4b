<!-- @component The chance of each number of wounds. -->
<script lang="ts">
  import { percent, t } from '../../i18n/language.svelte';

  let { chances }: { chances: number[] } = $props();

  const highest = $derived(Math.max(...chances));
  const words = $derived(
    chances.map((chance, count) => t('wounds-chance', { count, chance: percent(chance) })),
  );
</script>

<div class="bars" role="img" aria-label={words.join('; ')}>
  {#each chances as chance, count (count)}
    <div>
      <span class="dim">{percent(chance)}</span>
      <i class={{ none: count === 0 }} style:height="{(2.3 * chance) / highest}rem"></i>
      <b>{count}</b>
    </div>
  {/each}
</div>

<style>
  .bars {
    display: flex;
    align-items: end;
    gap: 0.3rem;
    font-size: 0.76rem;
    text-align: center;
  }

  .bars div {
    flex: 1;
    min-width: 0;
  }

  i {
    display: block;
    min-height: 2px;
    border-radius: 4px 4px 0 0;
    background: var(--gold);
  }

  .none {
    background: #7d8797;
  }
</style>
