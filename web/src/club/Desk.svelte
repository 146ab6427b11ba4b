<!-- @component What the organiser does to the event as a whole. -->
<script lang="ts">
  import { connection } from '#connection';
  import { addressOf } from '../address';
  import type { EventFeed } from '../api/event-feed.svelte';
  import { call } from '../api/http';
  import type { EventCommand, EventView } from '../api/types';
  import { language, say } from '../i18n/language.svelte';
  import { CLUB_PATH } from '../paths';
  import { router } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import { Doing } from '../ui/doing.svelte';
  import { t } from './words';

  let { feed, view }: { feed: EventFeed; view: EventView } = $props();

  const doing = new Doing();
  const round = $derived(view.rounds.length);
  let deleting = $state(false);

  const command = (it: EventCommand) => doing.run(() => feed.command(it));

  const save = () => connection.save(`events/${feed.id}/standings?lang=${language.code}`);

  async function erase(): Promise<void> {
    deleting = false;
    await call(`events/${feed.id}`, { method: 'DELETE' });
    router.go(CLUB_PATH);
  }
</script>

<section class="card stack">
  <button
    class={['pair', { primary: !view.over }]}
    disabled={!!view.hindrance}
    onclick={() => command({ do: 'pair', round })}
  >
    {view.over ? t('club-one-more') : t('club-pair', { round: round + 1 })}
  </button>
  {#if view.hindrance}<p class="dim small">{say(view.hindrance.message)}</p>{/if}
  <div class="row">
    {#if view.minutes && !view.over}
      <button
        class={['grow', { primary: view.paused }]}
        onclick={() => command({ do: 'pause', paused: !view.paused })}
      >
        {t(view.paused ? 'club-resume' : 'club-pause')}
      </button>
    {/if}
    <a class="button grow" href={addressOf(`${CLUB_PATH}/${feed.id}/screen`)} target="_blank">
      {t('club-projector')}
    </a>
    <button class={['grow', { primary: view.over }]} onclick={() => doing.run(save)}>
      {t('club-export')}
    </button>
    <button onclick={() => (deleting = true)}>{t('delete')}</button>
  </div>
  <Problems problems={doing.problems} />
</section>

{#if deleting}
  <Dialog title={view.name} onclose={() => (deleting = false)}>
    <p>{t('club-delete-about')}</p>
    <button class="primary" onclick={() => doing.run(erase)}>{t('club-delete')}</button>
  </Dialog>
{/if}

<style>
  .pair {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
