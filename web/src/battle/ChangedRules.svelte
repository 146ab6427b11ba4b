<!-- @component Warns that a battle is not played by the default rules, and shows how they differ. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import type { Difference } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import Differences from '../rules/Differences.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { getBattleContext } from './context.svelte';

  const { session } = getBattleContext();

  let differences = $state.raw<Difference[]>([]);
  let open = $state(false);

  $effect(() => {
    if (!session.connected) return;
    session
      .ask('differences', { type: 'differences' })
      .then((it) => (differences = it), problemsOf);
  });
</script>

{#if differences.length > 0}
  <button class="small" onclick={() => (open = true)}>
    {t('changed-rules', { count: differences.length })}
  </button>
{/if}
{#if open}
  <Dialog title={t('changed-rules-title')} onclose={() => (open = false)}>
    <Differences {differences} />
  </Dialog>
{/if}

<style>
  button {
    flex: none;
    min-height: 1.9rem;
    color: var(--gold);
  }
</style>
