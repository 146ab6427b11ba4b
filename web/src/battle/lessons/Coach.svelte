<!-- @component What to do next in a lesson, or what was learnt. The game judges; this only shows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../address';
  import { problemsOf } from '../../api/problem';
  import type { Coaching, Problem } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { begin, markPassed } from './course';
  import { wantedPress } from './wanted';

  let { lesson }: { lesson: Coaching } = $props();

  const context = getBattleContext();
  const { controls, playback } = context;

  /** It waits for the animation, so as not to tell of a blow before it lands. */
  let shown = $state.raw(untrack(() => lesson));
  let problems = $state.raw<Problem[]>([]);
  const { task } = $derived(shown);

  $effect(() => {
    if (playback.current) shown = lesson;
    if (!lesson.task) markPassed(lesson.id);
  });

  // Gilds the button or rings the fields that the task needs, and brings them into view.
  $effect(() => {
    const deed = wantedPress(context);
    // These decide which buttons there are.
    void [controls.options, controls.drafting.pinned, playback.behind];
    const target = task && document.querySelector(`[data-deed=${deed}]`);
    target?.setAttribute('data-coached', '');
    target?.scrollIntoView({ block: 'nearest' });
    return () => target?.removeAttribute('data-coached');
  });

  function open(id: string | null): void {
    begin(id, true).catch((error: unknown) => (problems = problemsOf(error)));
  }
</script>

<section class={['coach card', { passed: !task }]} aria-label={t('coach')}>
  <div class="head">
    <h2 class="grow">
      {t('coach-title', { number: shown.number, title: say(context.brief.title) })}
    </h2>
    <span
      class="steps"
      role="img"
      aria-label={task
        ? t('coach-step', { step: shown.done + 1, steps: shown.tasks })
        : t('learn-passed')}
    >
      {#each { length: shown.tasks }, step (step)}
        <i class={{ done: step < shown.done, now: step === shown.done }}></i>
      {/each}
    </span>
    <button
      aria-label={t('coach-restart')}
      title={t('coach-restart')}
      onclick={() => open(shown.id)}
    >
      ⟲
    </button>
  </div>
  <div aria-live="polite">
    <p>
      {#if !task}<b class="good">{t('coach-passed')}</b>{/if}
      {say(shown.text)}
      {#if task?.staged}<span class="dim small">{t('coach-staged')}</span>{/if}
      {#each shown.rules as rule (rule)}<span class="rule"><RuleBadge {rule} /></span>{/each}
    </p>
    {#if task?.astray}
      <p class="aside">
        <span class="grow">{t('coach-astray')}</span>
        <button class="primary" onclick={() => context.sender.send({ type: 'undo' })}>
          {t('coach-rewind')}
        </button>
      </p>
    {:else if task?.charged}
      <p class="aside">{t('coach-charged')}</p>
    {/if}
  </div>
  {#if !task}
    <div class="row">
      <a class="button" href={addressOf('/learn')}>{t('coach-all')}</a>
      <button class="primary grow" onclick={() => open(shown.next)}>
        {t(shown.next ? 'coach-next' : 'learn-first-battle')}
      </button>
    </div>
  {/if}
  <Problems {problems} />
</section>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    padding-top: 0.5rem;
    background: #2e2c22;
    box-shadow: inset 0 0 0 2px var(--gold);
    font-size: 1.05rem;
  }

  .passed {
    background: #213024;
    box-shadow: inset 0 0 0 2px var(--good);
  }

  .head,
  .steps,
  .aside {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  h2 {
    color: var(--gold);
  }

  .head button {
    min-height: 2rem;
    margin-right: -0.5rem;
    padding: 0 0.5rem;
    background: none;
    font-size: 1.2rem;
  }

  i {
    width: 0.65rem;
    height: 0.65rem;
    border: 2px solid var(--dim);
    border-radius: 50%;
  }

  .now {
    border-color: var(--gold);
  }

  .done {
    border-color: var(--good);
    background: var(--good);
  }

  .rule {
    margin-right: 0.25rem;
  }

  .aside {
    margin-top: 0.4rem;
    color: var(--gold);
    font-weight: 600;
  }

  .aside button {
    flex: none;
  }

  :global([data-coached]) {
    outline: 3px solid var(--gold);
    outline-offset: 2px;
    border-radius: 8px;
    scroll-margin: 0.6rem;
  }

  :global(button[data-coached]:enabled) {
    background: var(--gold);
    color: var(--on-gold);
  }

  @media (max-aspect-ratio: 1/1), (max-height: 520px) {
    section {
      gap: 0.2rem;
      padding: 0.2rem 0.7rem 0.55rem;
      font-size: 0.93rem;
      line-height: 1.3;
    }
  }
</style>
