<!-- @component One study: how it stands, and then what it found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import { language, t } from '../i18n/language.svelte';
  import { LAB_PATH } from '../paths';
  import Problems from '../ui/Problems.svelte';
  import { journal } from './journal.svelte';
  import Report from './Report.svelte';
  import type { Stock } from './stock';
  import { subjectOf } from './subject';
  import UnderWay from './UnderWay.svelte';

  let { id, stock }: { id: string; stock: Stock } = $props();

  const study = untrack(() => journal.study(id));
  const { status } = $derived(study);
  const question = $derived(journal.entry(id)?.question);
  const found = $derived(status?.stage === 'done' && status.played > 0);

  /** Only a change of stage is read out, and not every count. */
  const news = $derived.by(() => {
    if (status?.stage === 'waiting') return t('lab-waiting', { ahead: status.ahead });
    if (status?.stage === 'failed') return '';
    if (status?.stage !== 'done') return t(`lab-${status?.stage ?? 'playing'}`);
    const { played, total, cut } = status;
    const count = t(cut ? 'lab-played-of' : 'lab-played', { played, total });
    return cut ? `${t(`lab-cut-${cut}`)} ${played > 0 ? count : t('lab-played-none')}` : count;
  });
</script>

<main class="stack">
  <!-- The report has a title of its own. -->
  <header class={{ unseen: found }}>
    {#if question}<p class="dim">{t(`lab-kind-${question.kind}`)}</p>{/if}
    <h1>{question ? subjectOf(question, stock) : t('lab-study')}</h1>
  </header>
  <div class={['row', { small: found }]}>
    <p role="status">{news}</p>
    {#if found}
      <button onclick={() => study.save(`report-${language.code}.html`)}>
        {t('lab-save-page')}
      </button>
      <button onclick={() => study.save(`battles-${language.code}.csv`)}>
        {t('lab-save-csv')}
      </button>
    {/if}
    {#if question && study.over}
      <a class="button" href={addressOf(`${LAB_PATH}?study=${id}`)}>{t('lab-ask-again')}</a>
    {/if}
  </div>
  <Problems problems={status?.stage === 'failed' ? [status.problem] : study.problems} />
  {#if found}
    {#await study.report() then body}
      <Report {study} {body} />
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
  {:else if status && !study.over}
    <UnderWay {status} oncancel={() => study.cancel()} />
  {/if}
</main>

<style>
  main {
    gap: 0.8rem;
    max-width: 62rem;
    margin: auto;
    padding: 1.25rem 0.75rem 3rem;
  }

  [role='status'] {
    flex: 100 1 14rem;
  }

  button,
  .button {
    flex: auto;
  }

  h1 {
    font-size: clamp(1.3rem, 4vw, 2rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
