<!-- @component The profiles that a table changes, those that it adds, and those it leaves be. -->
<script lang="ts">
  import type { SheetRow } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';
  import ProfileLine from '../../ui/ProfileLine.svelte';

  let { rows }: { rows: SheetRow[] } = $props();

  const changed = $derived(rows.filter((row) => row.changes.length > 0));
  const added = $derived(rows.filter((row) => row.added));
  const same = $derived(rows.length - changed.length - added.length);
</script>

{#if changed.length > 0}
  <h3>{t('sheet-changed', { count: changed.length })}</h3>
  {#each changed as { line, view, changes } (line)}
    <div class="small">
      <p><b>{say(view.name)}</b></p>
      {#each changes as { label, usual, value }, index (index)}
        <p>
          <span class="dim">{say(label)}: {say(usual ?? undefined)} →</span>
          <b class="new">{say(value)}</b>
        </p>
      {/each}
    </div>
  {/each}
{/if}
{#if added.length > 0}
  <h3>{t('sheet-added', { count: added.length })}</h3>
  {#each added as { line, view } (line)}
    <ProfileLine profile={view} side="red">
      <span class="dim">
        {t('sheet-figure', { wounds: view.stats.wounds, points: view.stats.points })}
      </span>
    </ProfileLine>
  {/each}
{/if}
{#if same > 0}<p class="dim small">{t('sheet-same', { count: same })}</p>{/if}

<style>
  .new {
    color: var(--gold);
  }
</style>
