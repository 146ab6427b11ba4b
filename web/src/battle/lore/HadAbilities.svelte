<!-- @component Abilities with their uses, and with their source if they are not the figure's own. -->
<script lang="ts">
  import type { Had } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import LoreWords from '../../ui/LoreWords.svelte';
  import { getBattleContext } from '../context.svelte';

  let { abilities }: { abilities: Had[] } = $props();

  const context = getBattleContext();

  function noteOn({ origin, uses_left: count }: Had): string {
    const round = origin.from === 'spell' ? origin.until : 0;
    const source = origin.from !== 'own' && t(`from-${origin.from}`, { round });
    return [source, count !== null && t('uses-left', { count })].filter(Boolean).join(', ');
  }
</script>

{#each abilities as had, index (index)}
  {const entry = $derived(context.brief.lore.abilities[had.ability]?.words)}
  {#if entry}<p class={had.origin.from}><LoreWords {entry} note={noteOn(had)} /></p>{/if}
{/each}

<style>
  p {
    color: var(--magic);
    font-size: 0.8rem;
  }

  .own {
    color: var(--gold);
  }
</style>
