<!-- @component A part of a page whose code is fetched only when it is shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { t } from '../i18n/language.svelte';

  /** The props of a component that takes none would forbid `part` too. */
  type Given<All> = string extends keyof All ? unknown : NoInfer<All>;

  let { part, ...props }: { part: Promise<{ default: Component<Props> }> } & Given<Props> =
    $props();
</script>

{#await part then { default: Part }}
  <Part {...props as unknown as Props} />
{:catch}
  <p class="bad">{t('part-failed')}</p>
{/await}
