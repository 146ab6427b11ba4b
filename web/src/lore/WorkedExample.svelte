<!-- @component What an ability changes for a plain warrior, as the game has worked it out. -->
<script lang="ts">
  import type { Worked } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { t } from './words';

  let { lines }: { lines: Worked[] } = $props();
</script>

{#if lines.length > 0}
  <div>
    <p class="dim">{t('worked-title')}</p>
    {#each lines as line, index (index)}
      <p>
        {say(line.what)}:
        {#if line.without}<span>{say(line.without)} →</span>{/if}
        <b>{say(line.with)}</b>
        {#if line.without?.en === line.with.en}<span class="bad">{t('worked-same')}</span>{/if}
      </p>
    {/each}
  </div>
{/if}

<style>
  div {
    margin-top: 0.3rem;
    font-size: 0.85rem;
  }

  .dim {
    font-size: 0.78rem;
    line-height: 1.25;
  }

  span,
  b {
    display: inline-block;
  }

  b {
    color: var(--gold);
  }
</style>
