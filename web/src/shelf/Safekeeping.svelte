<!-- @component Says how safely a person's own files are kept. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Problems from '../ui/Problems.svelte';
  import { keeping } from './keeping.svelte';

  /** The message for someone whose files are only in his browser. */
  let { otherwise = 'shelf-perishable' }: { otherwise?: string } = $props();
</script>

{#if keeping.problems.length > 0}
  <p class="warning small" role="status">{t('belongings-unheard')}</p>
  <Problems problems={keeping.problems} />
{:else}
  <p class="dim small">{t(keeping.onServer ? 'belongings-on-server' : otherwise)}</p>
{/if}
