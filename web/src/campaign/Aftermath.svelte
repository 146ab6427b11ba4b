<!-- @component After a battle: what came of it, a veteran's reward, and the way on. -->
<script lang="ts">
  import { addressOf } from '../address';
  import type { JourneyView } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { CAMPAIGN_PATH } from '../paths';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import Deeds from './Deeds.svelte';
  import Story from './Story.svelte';
  import { chapterOf, type Travel } from './travel.svelte';
  import { t } from './words';

  let { travel, view }: { travel: Travel; view: JourneyView } = $props();

  const { journey, promotion } = $derived(view);
  const [episode, chapter] = $derived([journey.chronicle.at(-1), chapterOf(view)]);
  const ways = $derived(chapter?.next ?? []);
  const [veteran, kind] = $derived(view.soldiers[promotion?.[0] ?? -1] ?? []);
  const talents = $derived(view.talents.filter((it) => promotion?.[1].includes(it.key)));
</script>

{#if episode}
  <h2 class={episode.won ? 'good' : 'bad'}>
    {t(episode.won ? 'campaign-won' : 'campaign-lost')}
    {episode.score.join(' : ')}
  </h2>
  {#if episode.kept}<Story text={episode.won ? chapter?.won : chapter?.lost} />{/if}
  <div class="card stack">
    {#if !episode.kept}<p class="dim">{t('campaign-if-kept')}</p>{/if}
    <Deeds {view} {episode} />
  </div>
{/if}
{#if journey.stage.at === 'defeat'}
  <div class="row lead">
    <button
      class="primary grow"
      disabled={travel.busy}
      onclick={() => travel.take({ step: 'retry' })}
    >
      {t('campaign-retry')}
    </button>
    <button
      class="grow"
      data-once
      disabled={travel.busy}
      onclick={() => travel.take({ step: 'accept' })}
    >
      {t('campaign-accept')}
    </button>
  </div>
{:else if journey.stage.at === 'end'}
  <h2>{t('campaign-end')}</h2>
  <div class="row lead">
    <a class="button primary grow" href={addressOf(`${CAMPAIGN_PATH}/${travel.id}/chronicle`)}>
      {t('campaign-read')}
    </a>
  </div>
{:else if veteran}
  <section class="card stack" aria-labelledby="veteran">
    <h2 id="veteran">{t('campaign-veteran', { name: say(veteran.name) })}</h2>
    <ProfileLine profile={veteran} side="red"><span class="dim">{say(kind)}</span></ProfileLine>
    {#each talents as { key, name, does } (key)}
      <button
        class="choice"
        data-once
        disabled={travel.busy}
        onclick={() => travel.take({ step: 'promote', talent: key })}
      >
        {say(name)} <span class="small">{say(does ?? undefined)}</span>
      </button>
    {/each}
  </section>
{:else if ways.length > 1}
  <section class="stack" aria-labelledby="fork">
    <h2 id="fork">{t('campaign-fork')}</h2>
    {#each ways as [to, words], index (index)}
      <button
        class="choice"
        data-once
        disabled={travel.busy}
        onclick={() => travel.take({ step: 'go', to })}
      >
        {say(chapterOf(view, to)?.name)} <span class="small">{say(words)}</span>
      </button>
    {/each}
  </section>
{:else}
  <div class="row lead">
    <button
      class="primary grow"
      disabled={travel.busy}
      onclick={() => travel.take({ step: 'go', to: ways[0]?.[0] ?? null })}
    >
      {t(ways.length > 0 ? 'campaign-onward' : 'campaign-finish')}
    </button>
  </div>
{/if}

<style>
  .choice {
    flex-direction: column;
    align-items: start;
    gap: 0.15rem;
    padding: 0.6rem 0.8rem;
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--gold);
    text-align: left;
  }

  .choice span {
    color: var(--ink);
    font-weight: 400;
  }
</style>
