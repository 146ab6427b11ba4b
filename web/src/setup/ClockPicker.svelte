<!-- @component Each side's time for a whole battle, or none. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';

  let { minutes = $bindable() }: { minutes: number | null } = $props();
</script>

<label class="field">
  <span class="dim small">{t('clocks')}</span>
  <select bind:value={minutes}>
    <option value={null}>{t('clocks-none')}</option>
    {#each [5, 10, 15, 20, 30, 45, 60] as it (it)}
      <option value={it}>{t('clocks-each', { minutes: it })}</option>
    {/each}
  </select>
</label>
