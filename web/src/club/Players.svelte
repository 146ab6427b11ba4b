<!-- @component Who has come. The organiser can write one in, drop one, or give one his seat again. -->
<script lang="ts">
  import type { EventFeed } from '../api/event-feed.svelte';
  import type { Content, EventView } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Entry from './Entry.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import { t } from './words';

  let { feed, view, owner }: { feed: EventFeed; view: EventView; owner: boolean } = $props();

  let chosen = $state<number | null>(null);
  /** The name being typed for one who has no phone. */
  let added = $state<string | null>(null);

  async function add(army: Content | null): Promise<void> {
    await feed.command({ do: 'add', name: added ?? '', army });
    added = null;
  }
</script>

<section class="card stack">
  <h2>{t('club-players', { count: view.players.filter((it) => !it.dropped).length })}</h2>
  <ul class="plain stack">
    {#each view.players as { name, army, dropped, has_phone }, player (player)}
      {#if owner || !dropped}
        <li>
          <span class="grow">
            <b>{name}</b>
            <span class="dim small">
              {[say(army), dropped && t('club-dropped'), !has_phone && t('club-no-phone')]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </span>
          {#if owner}
            <button aria-label={t('club-about-player', { name })} onclick={() => (chosen = player)}>
              ⋯
            </button>
          {/if}
        </li>
      {/if}
    {/each}
  </ul>
  {#if owner}<button onclick={() => (added = '')}>{t('club-add')}</button>{/if}
</section>

{#if chosen !== null}
  <PlayerDialog {feed} {view} player={chosen} onclose={() => (chosen = null)} />
{/if}
{#if added !== null}
  <Dialog title={t('club-add')} onclose={() => (added = null)}>
    <Entry id={feed.id} {view} label={t('club-save')} enter={add}>
      <label class="field">
        <span class="dim small">{t('club-player')}</span>
        <input type="text" required maxlength="40" bind:value={added} />
      </label>
    </Entry>
  </Dialog>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
