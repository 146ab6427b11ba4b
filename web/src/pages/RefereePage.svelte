<script lang="ts">
  import { amendAddress, here } from '../address';
  import { t } from '../referee/words';
  import Screen from '../referee/Screen.svelte';
  import { sheetAt } from '../referee/sheets';

  let sheet = $state.raw(sheetAt(here().search));

  // A reload, or the way back from a battle, comes to the same sheet.
  $effect(() => amendAddress({ search: `?${sheet.kind}=${sheet.id}` }));
</script>

<svelte:head><title>{t('referee-title')} · Brick Conquest</title></svelte:head>

{#key sheet}
  <Screen {sheet} onopen={(next) => (sheet = next)} />
{/key}
