<!-- @component The review of a battle: how the chances went, and the orders that cost most. -->
<script lang="ts">
  import type { MistakeView, Side } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { getBattleContext } from '../context.svelte';
  import { SIDES } from '../../api/sides';
  import { t } from '../../i18n/language.svelte';
  import Problems from '../../ui/Problems.svelte';
  import Curve from './Curve.svelte';
  import Mistake from './Mistake.svelte';
  import { Reviewing } from './reviewing.svelte';

  const context = getBattleContext();
  const { replay } = context;

  let side = $state<Side>(context.brief.seats[0] ?? 'red');
  const version = $derived(context.now.version);
  const reviewing = new Reviewing(() => ({ battle: context.session.id, side, version }));
  const { view, problems } = $derived(reviewing);

  let picked = $state.raw<MistakeView | null>(null);
  const placeOf = ({ steps }: MistakeView): number => replay.timeline.placeAfter(steps);
  /** Its orders make sense only on the table of that moment. */
  const open = $derived(
    view?.mistakes?.find((it) => it === picked && placeOf(it) === replay.place) ?? null,
  );

  function toggle(mistake: MistakeView): void {
    picked = mistake === open ? null : mistake;
    replay.seek(placeOf(mistake));
  }

  $effect(() => {
    if (!open) return;
    context.compared = [
      { kind: 'given', plan: open.given },
      { kind: 'better', plan: open.better },
    ];
    return () => (context.compared = []);
  });
</script>

<section class="stack" aria-labelledby="review">
  <div class="row">
    <h2 id="review" class="grow" tabindex="-1" {@attach (it) => it.focus()}>{t('review')}</h2>
    <button onclick={() => (replay.reviewing = false)}>{t('review-replay')}</button>
    <button onclick={() => replay.leave()}>{t('close')}</button>
  </div>
  <div class="sides" role="group" aria-label={t('review-side')}>
    {#each SIDES as it (it)}
      <button aria-pressed={it === side} onclick={() => (side = it)}>
        <Emblem side={it} />
        {context.names.side(it)}
      </button>
    {/each}
  </div>
  {#if view && view.curve.length > 1}
    <Curve curve={view.curve} {side} open={view.mistakes?.findIndex((it) => it === open) ?? -1} />
  {/if}
  {#if problems.length > 0}
    <Problems {problems} />
    <button onclick={() => reviewing.retry()}>{t('review-retry')}</button>
  {:else if view?.mistakes}
    {const { mistakes, examined, decisions } = $derived(view)}
    {const count = $derived(mistakes?.length ?? 0)}
    <h3>{t('review-mistakes')}</h3>
    {#if count > 0}
      <ol class="plain stack">
        {#each mistakes as mistake, index (mistake.steps)}
          <Mistake
            {mistake}
            rank={index + 1}
            open={mistake === open}
            onclick={() => toggle(mistake)}
          />
        {/each}
      </ol>
    {/if}
    {#if count < 3}
      <p class="small">{t(examined > 0 ? 'review-fewer' : 'review-no-orders', { count })}</p>
    {/if}
    {#if examined < decisions}<p class="small">
        {t('review-partial', { examined, decisions })}
      </p>{/if}
  {:else}
    <label class="stack small">
      {t('review-working')}
      <progress value={view?.progress ?? 0}></progress>
    </label>
  {/if}
  <p class="dim small">{t('review-estimate')}</p>
</section>

<style>
  h2 {
    color: var(--gold);
  }

  button {
    padding-inline: 0.6em;
    font-size: 0.93rem;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .sides button {
    overflow-wrap: anywhere;
  }

  ol {
    gap: 0.4rem;
  }

  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
