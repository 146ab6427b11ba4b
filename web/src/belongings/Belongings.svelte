<!-- @component Saves everything that a person has as one file, and opens such a file. -->
<script lang="ts">
  import { problemsOf, Refusal } from '../api/problem';
  import type { Problem } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import FilePicker from '../shelf/FilePicker.svelte';
  import Safekeeping from '../shelf/Safekeeping.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import type { Report } from './transfer';

  type Transfer = typeof import('./transfer');
  type Deed = 'saved' | 'opened';

  let { onopened }: { onopened: () => void } = $props();

  /** While it is at work: how many battles it has been through. */
  let battles = $state<number | null>(null);
  let outcome = $state.raw<{ deed: Deed; report?: Report; problems: Problem[] } | null>(null);

  async function run(deed: Deed, work: (it: Transfer, tick: () => void) => Promise<Report>) {
    if (battles !== null) return;
    battles = 0;
    try {
      const transfer = await import('./transfer').catch(() => Promise.reject(Refusal.offline()));
      const report = await work(transfer, () => (battles = (battles ?? 0) + 1));
      outcome = { deed, report, problems: report.problems };
    } catch (error) {
      outcome = { deed, problems: problemsOf(error) };
    } finally {
      battles = null;
    }
    if (deed === 'opened') onopened();
  }

  const save = () => run('saved', (it, tick) => it.saveEverything(tick));
  const open = (file: File) => run('opened', (it, tick) => it.openEverything(file, tick));
</script>

<section class="card row" aria-labelledby="belongings">
  <div class="words grow stack">
    <h2 id="belongings">{t('belongings')}</h2>
    <p class="small">{t('belongings-about')}</p>
    <Safekeeping otherwise="belongings-in-browser" />
  </div>
  <div class="buttons stack">
    <button onclick={save}>{t('belongings-save')}</button>
    <FilePicker label={t('belongings-open')} onpick={open} />
  </div>
</section>

<!-- An open dialog also holds off an update of the site. -->
{#if battles !== null}
  <Dialog title={t('belongings-busy')} onclose={() => {}}>
    <p>{t('belongings-so-far', { count: battles })}</p>
  </Dialog>
{:else if outcome}
  {const { deed, report, problems } = $derived(outcome)}
  <Dialog title={t(`belongings-${report ? '' : 'not-'}${deed}`)} onclose={() => (outcome = null)}>
    {#if report?.counts.length}
      <p>{t(`belongings-${deed}-these`)}</p>
      <ul>
        {#each report.counts as [kind, count] (kind)}
          <li>{t(`belongings-${kind}`, { count })}</li>
        {/each}
      </ul>
    {:else if report && report.notes.length === 0}
      <p>{t(`belongings-${deed}-nothing`)}</p>
    {/if}
    {#each report?.notes ?? [] as [message, count] (message)}
      <p class="warning small">{t(message, { count })}</p>
    {/each}
    <Problems {problems} />
    {#if !report && deed === 'opened'}<p>{t('belongings-unchanged')}</p>{/if}
  </Dialog>
{/if}

<style>
  section {
    grid-column: 1 / -1;
    gap: 0.8rem 2rem;
  }

  h2 {
    font-size: 1.05rem;
  }

  .words {
    flex: 3 1 20rem;
    gap: 0.25rem;
  }

  .buttons {
    flex: 1 1 15rem;
  }
</style>
