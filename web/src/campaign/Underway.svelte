<!-- @component While the company is in battle. Once that is over, this takes its result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address';
  import type { Travel } from './travel.svelte';
  import { t } from './words';

  let { travel, battle }: { travel: Travel; battle: string } = $props();

  let [asked, answered] = $state([false, false]);

  $effect(() => {
    if (asked || travel.busy) return;
    asked = true;
    untrack(() => void travel.settle(battle).then(() => (answered = true)));
  });

  const goesOn = $derived(travel.problems.length === 0);
</script>

{#if answered && travel.journey?.stage.at === 'battle'}
  <div class="row lead">
    {#if goesOn}<a class="button primary grow" href={addressOf(`/battle/${battle}`)}>
        {t('continue-battle')}
      </a>{/if}
    <button class="grow" disabled={travel.busy} onclick={() => travel.take({ step: 'retry' })}>
      {t('campaign-break-off')}
    </button>
  </div>
{:else}
  <p class="dim">{t('loading')}</p>
{/if}
