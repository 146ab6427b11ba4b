<!-- @component Refusals, each with its line and its rule. -->
<script lang="ts">
  import type { Problem } from '../api/types';
  import { say, t } from '../i18n/language.svelte';
  import RuleBadge from '../rules/RuleBadge.svelte';

  let { problems }: { problems: Problem[] } = $props();
</script>

{#if problems.length > 0}
  <div role="alert" class="bad small">
    {#each problems as problem, index (index)}
      <p>
        {#if problem.line}{t('at-line', { line: String(problem.line) })}{/if}
        {say(problem.message)}
        {#if problem.rule}<RuleBadge rule={problem.rule} />{/if}
      </p>
    {/each}
  </div>
{/if}
