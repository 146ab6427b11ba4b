<!-- @component A rule's id, marked as the author's, a ruling or a house rule. It opens the rule. -->
<script lang="ts">
  import type { Rule } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import { kindOf, lookup } from './lookup.svelte';

  let { rule }: { rule: Rule } = $props();

  const kind = $derived(kindOf(rule));
  const label = $derived(`${rule}: ${t(`kind-${kind}`)}`);
</script>

<button
  type="button"
  class={kind}
  title={label}
  aria-label={label}
  onclick={() => (lookup.rule = rule)}
>
  {rule}
  <span>{t(`kind-${kind}-short`)}</span>
</button>

<style>
  button {
    gap: 0.3em;
    min-height: 0;
    padding: 0.15em 0.55em;
    border-radius: 1em;
    font-size: 0.7rem;
    white-space: nowrap;
    vertical-align: 0.1em;
  }

  span {
    font-weight: 400;
  }

  .author {
    background: #4a3d10;
    color: #ffdf7a;
  }

  .ruling {
    background: #1e4440;
    color: #9cecdc;
  }

  .house {
    color: #ccd4e0;
  }
</style>
