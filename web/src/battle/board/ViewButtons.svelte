<!-- @component In the table's corner: flat or solid, and where it is seen from. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { getLabels } from '../../table/labels.svelte';
  import { preference } from '../../table/preference.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getBattleContext } from '../context.svelte';

  let { corner = $bindable() }: { corner: [number, number] } = $props();

  const { camera } = getBattleContext();

  const NOTICE_MS = 8000;

  let told = $derived(preference.trouble);
  $effect(() => {
    const timer = told && setTimeout(() => (told = null), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  });

  function toggle(): void {
    preference.toggle();
    told = preference.trouble;
  }

  getLabels().bar(() => [
    { left: camera.width - corner[0], top: 0, right: camera.width, bottom: corner[1] },
  ]);
</script>

<div role="group" aria-label={t('view')} bind:offsetWidth={corner[0]} bind:offsetHeight={corner[1]}>
  {#if told}<p class="small" role="status">{t(`view-${told}`)}</p>{/if}
  {#if camera.solid}
    <IconButton
      label={t('view-own-side')}
      icon="M5.5 4h9L18 12H2zM10 19v-4.5M8 16.5l2-2 2 2"
      onclick={() => camera.lookFromOwnSide()}
    />
    <IconButton
      label={t('view-down')}
      icon="M3 4h14v12H3zM10 7v6M7.5 10.5L10 13l2.5-2.5"
      onclick={() => camera.lookDown()}
    />
  {/if}
  <button
    title={t('view-solid')}
    aria-label="3D: {t('view-solid')}"
    aria-pressed={preference.solid}
    onclick={toggle}
  >
    3D
  </button>
</div>

<style>
  div {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    gap: 0.25rem;
    padding: 0.3rem;
    pointer-events: none;
  }

  div :global(button[title]) {
    flex: none;
    width: 2.4rem;
    height: 2.4rem;
    min-height: 0;
    padding: 0;
    background: #14171dc8;
    pointer-events: auto;
  }

  p {
    max-width: 14rem;
    padding: 0.2rem 0.5rem;
    border-radius: 8px;
    background: #14171de0;
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
