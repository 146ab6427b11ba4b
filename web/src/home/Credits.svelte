<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import MeasurePicker from '../ui/MeasurePicker.svelte';

  const CHAPTER =
    'https://pikabu.ru/story/brick_conquest_legends_of_the_knight__glava_2__personazhi_i_yunityi_10187938';
</script>

<footer class="dim small">
  <MeasurePicker />
  {t('credit')}
  <a href={CHAPTER} rel="noreferrer">{t('credit-link')}</a>.
  {t('credit-ours')}
</footer>

<style>
  footer {
    max-width: 76rem;
    margin: auto;
    padding: 1rem 1.25rem 2rem;
  }
</style>
