<!-- @component A picture of the table: a flank attack, a fugitive and a wall. `npm run pictures` takes it. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import picture from './diorama.webp';
</script>

<img src={picture} alt={t('diorama')} width="900" height="580" fetchpriority="low" />

<style>
  img {
    width: 100%;
    height: auto;
    border-radius: var(--radius);
  }

  /* What is under it stays on the first screen. */
  @media (max-width: 800px) {
    img {
      max-height: 28dvh;
      object-fit: cover;
    }
  }
</style>
