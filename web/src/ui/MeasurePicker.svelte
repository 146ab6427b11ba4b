<!-- @component Chooses what lengths are shown in, on every page and on paper. -->
<script lang="ts">
  import { language, MEASURES, t } from '../i18n/language.svelte';
</script>

<label class="row">
  <span class="dim">{t('lengths')}</span>
  <select bind:value={() => language.lengths, (it) => language.measureIn(it)}>
    {#each MEASURES as it (it)}<option value={it}>{t(`lengths-${it}`)}</option>{/each}
  </select>
</label>
