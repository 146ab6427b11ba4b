<!-- @component The campaigns that are under way, and those that can be begun. -->
<script lang="ts">
  import { addressOf } from '../address';
  import { post } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { CampaignOffer, Difficulty, Journey, JourneyView, Problem } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { CAMPAIGN_PATH } from '../paths';
  import { router } from '../router.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { labelOf } from '../shelf/names';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import { journeys } from './travel.svelte';
  import { t } from './words';

  type Offer = CampaignOffer & Pick<Journey, 'edition'>;

  const LEVELS: Difficulty[] = ['easy', 'middle', 'hard'];

  let difficulty = $state<Difficulty>('easy');
  let problems = $state.raw<Problem[]>([]);
  let doomed = $state<string | null>(null);
  let busy = $state(false);

  /** Those of the edition in use, and then the built-in one. */
  async function fetchOffers(): Promise<Offer[]> {
    const { rules, contents } = activeEdition.current;
    const sources: Journey['edition'][] =
      rules && contents.campaigns ? [[rules, { ...contents, pictures: {} }], null] : [null];
    const lists = sources.map(async (edition) =>
      (await post<CampaignOffer[]>('campaign/list', { edition })).map((it) => ({ ...it, edition })),
    );
    return (await Promise.all(lists)).flat();
  }

  async function begin({ id: campaign, edition }: Offer): Promise<void> {
    busy = true;
    try {
      const { journey } = await post<JourneyView>('campaign/begin', {
        campaign,
        edition,
        difficulty,
      });
      router.go(`${CAMPAIGN_PATH}/${journeys.add(journey)}`);
    } catch (error) {
      problems = problemsOf(error);
    }
    busy = false;
  }

  function remove(): void {
    if (doomed) journeys.remove(doomed);
    doomed = null;
  }
</script>

<main class="stack">
  <h1>{t('campaign')}</h1>
  {#each journeys.items.toReversed() as { id, doc } (id)}
    <section class="card row" aria-label={labelOf(doc)}>
      <p class="grow">
        <b>{labelOf(doc)}</b><br />
        <span class="dim small">
          {t(`difficulty-${doc.difficulty}`)} ·
          {doc.stage.at === 'end'
            ? t('campaign-end')
            : t('campaign-behind', { count: doc.chronicle.filter((it) => it.kept).length })}
        </span>
      </p>
      <a
        class={['button', { primary: doc.stage.at !== 'end' }]}
        href={addressOf(`${CAMPAIGN_PATH}/${id}`)}
      >
        {t(doc.stage.at === 'end' ? 'open-battle' : 'resume')}
      </a>
      <button onclick={() => (doomed = id)}>{t('delete')}</button>
    </section>
  {/each}
  <Problems {problems} />
  {#await fetchOffers()}
    <p class="dim">{t('loading')}</p>
  {:then offers}
    {#each offers as offer, index (index)}
      <section class="card stack" aria-label={say(offer.name)}>
        <h2>{say(offer.name)}</h2>
        <p>{say(offer.about)}</p>
        <button
          class={['begin', { primary: journeys.items.length === 0 && index === 0 }]}
          disabled={busy}
          onclick={() => begin(offer)}
        >
          {t('campaign-begin')}
        </button>
        {#if !offer.edition}<p class="small dim">{t('campaign-ours')}</p>{/if}
      </section>
    {/each}
    <fieldset class="card stack">
      <legend class="unseen">{t('campaign-difficulty')}</legend>
      {#each LEVELS as level (level)}
        <label>
          <input type="radio" name="difficulty" value={level} bind:group={difficulty} />
          <span>
            <b>{t(`difficulty-${level}`)}</b>
            <span class="dim small">{t(`difficulty-${level}-about`)}</span>
          </span>
        </label>
      {/each}
    </fieldset>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
</main>

{#if doomed}
  <Dialog title={t('campaign-delete')} onclose={() => (doomed = null)}>
    <p>{t('campaign-delete-about')}</p>
    <div class="row">
      <button class="grow" onclick={() => (doomed = null)}>{t('cancel')}</button>
      <button class="grow primary" onclick={remove}>{t('delete')}</button>
    </div>
  </Dialog>
{/if}

<style>
  main {
    max-width: 44rem;
    margin: auto;
    padding: 0.75rem;
  }

  h2 {
    font-size: 1.3rem;
  }

  .begin {
    min-height: 3rem;
    font-size: 1.1rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.5rem;
  }
</style>
