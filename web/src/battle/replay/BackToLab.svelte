<!-- @component The way back from a battle that was opened from a lab report. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import { t } from '../../i18n/language.svelte';
  import { LAB_PATH } from '../../paths';
  import { studyInAddress } from './opening';

  const study = studyInAddress();
</script>

{#if study}
  <a class="button small" href={addressOf(`${LAB_PATH}/${encodeURIComponent(study)}`)}>
    <span aria-hidden="true">←</span>
    {t('replay-to-report')}
  </a>
{:else if study !== null}
  <a class="button small" href={addressOf(LAB_PATH)}>
    <span aria-hidden="true">←</span>
    {t('replay-to-lab')}
  </a>
{/if}
