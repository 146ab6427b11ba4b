<!-- @component Before a battle: its story, the two armies, and whom the purse can hire. -->
<script lang="ts">
  import { addressOf } from '../address';
  import type { JourneyView, ProfileView } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { CAMPAIGN_PATH } from '../paths';
  import { Appraising } from '../shelf/appraising.svelte';
  import { profilesIn } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { wordsOf } from '../shelf/names';
  import Problems from '../ui/Problems.svelte';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import Ranks from './Ranks.svelte';
  import Story from './Story.svelte';
  import { chapterOf, type Travel } from './travel.svelte';
  import { t } from './words';

  let { travel, view }: { travel: Travel; view: JourneyView } = $props();

  const { journey, army, recruits, unready, limits } = $derived(view);
  const chapter = $derived(chapterOf(view));
  const appraising = new Appraising(() => army, { rules: () => journey.edition?.[0] ?? null });
  const points = $derived(appraising.answer?.points ?? 0);
  const units = $derived(
    army.units.map((it): [string, ProfileView[]] => [
      wordsOf(it.name),
      profilesIn(it).flatMap((key) => appraising.profile(key) ?? []),
    ]),
  );
  const idle = $derived(
    Object.keys(army.profiles ?? {}).length - army.units.flatMap(profilesIn).length,
  );
  const cheapest = $derived(Math.min(...recruits.map(([, it]) => it.stats.points)));
  /** Whether to march now would be to leave a good part of the army unhired. */
  const isThin = $derived(
    !!appraising.answer &&
      Math.min(journey.purse, (limits[0] ?? Infinity) - points) >= 3 * cheapest,
  );
</script>

<Story text={chapter?.before} />
<p class="callout small">{say(chapter?.about)}</p>
<Problems problems={unlined(unready)} />
<div class="row lead">
  {#if isThin || unready.length > 0}
    <button
      class="primary grow"
      data-once
      disabled={travel.busy}
      onclick={() => travel.take({ step: 'steward' })}
    >
      {t('campaign-steward')}
    </button>
  {/if}
  <button
    class={['grow', { primary: !isThin }]}
    data-once
    disabled={travel.busy || unready.length > 0}
    onclick={() => travel.march()}
  >
    {t('campaign-march')}
  </button>
</div>
<section class="card stack" aria-labelledby="own" aria-busy={!appraising.current}>
  <div class="row">
    <h2 id="own" class="grow">{t('campaign-army')}</h2>
    <span class="dim">{t('campaign-strength', { points, most: limits[0] ?? 0 })}</span>
  </div>
  <Ranks {units} side="red" />
  {#if idle > 0}<p class="small dim">{t('campaign-idle', { count: idle })}</p>{/if}
  <a class="button" href={addressOf(`${CAMPAIGN_PATH}/${travel.id}/muster`)}>
    {t('campaign-muster')}
  </a>
</section>
<section class="card stack" aria-labelledby="foes">
  <h2 id="foes">{t('campaign-foes')}</h2>
  <Ranks units={view.foes.map(([name, members]) => [say(name), members])} side="blue" />
</section>
<section class="card stack" aria-labelledby="recruits">
  <div class="row">
    <h2 id="recruits" class="grow">{t('campaign-recruits')}</h2>
    <b data-purse>{t('campaign-purse', { purse: journey.purse })}</b>
  </div>
  {#each recruits as [key, profile] (key)}
    <div class="recruit">
      <ProfileLine {profile} side="red" />
      <button
        disabled={travel.busy || profile.stats.points > journey.purse}
        aria-label={t('campaign-hire-whom', {
          name: say(profile.name),
          price: profile.stats.points,
        })}
        onclick={() => travel.take({ step: 'hire', profile: key })}
      >
        {t('campaign-hire', { price: profile.stats.points })}
      </button>
    </div>
  {/each}
</section>

<style>
  .recruit {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }

  .recruit button {
    width: min-content;
  }
</style>
