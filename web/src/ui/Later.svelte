<!-- @component A part of a page whose code is fetched only when it is shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { t } from '../i18n/language.svelte';

  let { part, ...props }: { part: Promise<{ default: Component<Props> }> } & NoInfer<Props> =
    $props();
</script>

{#await part then { default: Part }}
  <Part {...props as unknown as Props} />
{:catch}
  <p class="bad">{t('part-failed')}</p>
{/await}
