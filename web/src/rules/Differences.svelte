<!-- @component How rules differ from the default ones, a row to each difference. -->
<script lang="ts">
  import type { Difference, Text } from '../api/types';
  import { measured, say, t } from '../i18n/language.svelte';
  import RuleBadge from './RuleBadge.svelte';

  let { differences }: { differences: Difference[] } = $props();

  /** More letters than this are a sentence, which goes under its label. */
  const LONG = 24;

  /** A length's unit goes from its label to its number, and so is converted with that. */
  function valueOf(value: Text, label: Text): string {
    return measured(label.en.endsWith('″') ? say(value).replace(/\d$/, '$&″') : say(value));
  }
</script>

{#if differences.length === 0}
  <p class="dim small">{t('ruleset-no-differences')}</p>
{:else}
  <ul class="plain small" aria-label={t('ruleset-differences')}>
    {#each differences as { label, rule, usual, value }, index (index)}
      <li class={{ long: say(value).length > LONG }}>
        <span>
          {say(label).replace(/, ″$/, '')}
          {#if rule}<RuleBadge {rule} />{/if}
        </span>
        <span class="values">
          {#if usual}<span class="dim">{valueOf(usual, label)} →</span>{/if}
          <b>{valueOf(value, label)}</b>
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    justify-content: space-between;
    gap: 0.8rem;
    padding: 0.35rem 0;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .values {
    flex: none;
    max-width: 50%;
    text-align: right;
  }

  b {
    color: var(--gold);
  }

  .long {
    display: grid;
    justify-content: start;
    gap: 0;
  }

  .long .values {
    max-width: none;
    text-align: left;
  }

  .long b {
    font-weight: 400;
  }
</style>
