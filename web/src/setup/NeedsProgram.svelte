<!-- @component What the static site says in place of online play. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';

  /** Only whoever builds the site knows where its manual is published. */
  const DOCS: string | undefined = import.meta.env.VITE_DOCS_URL;
</script>

<p class="callout small" role="status">
  {t('refused-needs-server')}
  {#if DOCS}
    <a href={`${DOCS}/hosting.md`} target="_blank" rel="noreferrer">{t('needs-program-more')}</a>
  {:else}
    <span class="dim">{t('needs-program-manual')}</span>
  {/if}
</p>
