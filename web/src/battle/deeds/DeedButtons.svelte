<!-- @component A button for each deed of the selected unit. One with no target is pale, and says why when pressed. -->
<script lang="ts">
  import { say, t } from '../../i18n/language.svelte';
  import { getBattleContext } from '../context.svelte';
  import { beginDeed, deedsOf, doersOf } from './choosing';

  const context = getBattleContext();
  const { controls } = context;
</script>

<div class="row small" role="group" aria-label={t('deeds')}>
  {#each deedsOf(controls) as ability (ability)}
    {const doers = $derived(doersOf(controls, ability))}
    {const words = $derived(context.brief.lore.abilities[ability]?.words)}
    {const uses = $derived(doers.flatMap((it) => it.uses_left ?? []))}
    <button
      class={{ open: doers.some((it) => it.targets.length > 0) }}
      title={say(words?.does ?? undefined)}
      onclick={() => beginDeed(controls, ability)}
    >
      <span aria-hidden="true">✦</span>
      {say(words?.name)}
      {#if uses.length > 0}
        <span class="dim">{t('uses-left', { count: uses.reduce((a, b) => a + b) })}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  button {
    color: var(--dim);
  }

  .open {
    color: var(--magic);
    box-shadow: inset 0 0 0 1px var(--magic);
  }

  .dim {
    font-weight: 400;
  }
</style>
