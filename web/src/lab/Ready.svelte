<!-- @component Questions that start with one press, under the default rules. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import type { Problem } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import Problems from '../ui/Problems.svelte';
  import { journal } from './journal.svelte';
  import { usualQuestion, type Question } from './question';
  import type { Stock } from './stock';

  let { stock }: { stock: Stock } = $props();

  const READY: Record<string, Partial<Question>> = {
    rear: { changes: [{ key: 'chapter.rear_bonus', value: 3 }] },
    armies: { kind: 'army-tournament' },
    first: { kind: 'series' },
    rounds: { kind: 'sweep' },
    flank: { changes: [{ key: 'rulings.flank_picks_any', value: true }] },
    wounds: { kind: 'sweep', sweep: { key: 'plain.wounds', from: 1, to: 4, step: 1 } },
  };

  let problems = $state.raw<Problem[]>([]);

  function ask(question: Partial<Question>): void {
    journal
      .start({ ...usualQuestion(stock.catalog, ''), ...question })
      .catch((error) => (problems = problemsOf(error)));
  }
</script>

<section class="stack" aria-labelledby="ready">
  <h2 id="ready">{t('lab-ready')}</h2>
  {#if activeEdition.id}<p class="dim small">{t('lab-ready-note')}</p>{/if}
  <div class="questions">
    {#each Object.entries(READY) as [name, question] (name)}
      <button onclick={() => ask(question)}>{t(`lab-ready-${name}`)}</button>
    {/each}
  </div>
  <Problems {problems} />
</section>

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 0.5rem;
  }

  button {
    justify-content: space-between;
    gap: 0.8rem;
    min-height: 3.2rem;
    padding-inline: 1rem;
    text-align: left;
  }

  button::after {
    content: '';
    flex: none;
    width: 0.65rem;
    height: 0.8rem;
    background: var(--gold);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
</style>
