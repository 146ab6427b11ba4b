<!-- @component The battles that this browser has a seat in, latest first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { deleteBattle, fetchMyBattles } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Listed, Problem } from '../api/types';
  import { say, t } from '../i18n/language.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import MyBattlesEntry from './MyBattlesEntry.svelte';

  /** Tells of the latest battle that can be played on. */
  let { onlatest }: { onlatest: (battle: Listed | undefined) => void } = $props();

  const PAGE = 6;

  let battles = $state.raw<Listed[]>([]);
  let more = $state(false);
  let shown = $state(PAGE);
  let doomed = $state.raw<Listed | null>(null);
  let problems = $state<Problem[]>([]);
  let heading = $state<HTMLElement>();

  async function load(): Promise<void> {
    try {
      let [all, others] = [[] as Listed[], true];
      while (others && all.length < shown) {
        const page = await fetchMyBattles(all.length);
        [all, others] = [[...all, ...page.battles], page.more];
      }
      [battles, more, problems] = [all, others, []];
      onlatest(all.find((it) => !it.progress.outcome && !it.waiting));
    } catch (error) {
      problems = problemsOf(error);
    }
  }

  function showMore(): void {
    shown += 4 * PAGE;
    if (shown > battles.length && more) void load();
  }

  async function remove({ id, seat }: Listed): Promise<void> {
    try {
      await deleteBattle(id, seat);
      await load();
    } catch (error) {
      problems = problemsOf(error);
    }
    doomed = null;
    // The button that had the focus is gone.
    requestAnimationFrame(() => heading?.focus());
  }

  /** The guest may have come or gone since the list was read, which changes what deleting does. */
  async function askAbout(battle: Listed): Promise<void> {
    await load();
    doomed = battles.find(({ id }) => id === battle.id) ?? null;
  }

  function consequence({ players, waiting, left, progress }: Listed): string {
    if (waiting) return 'delete-withdraws';
    if (!players.includes('guest')) return 'delete-erases';
    if (left.includes(true)) return 'delete-last';
    return progress.outcome ? 'delete-leaves' : 'delete-resigns';
  }

  onMount(() => void load());
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#if battles.length > 0 || problems.length > 0}
  <section class="stack" aria-labelledby="my-battles">
    <h2 id="my-battles" tabindex="-1" bind:this={heading}>{t('my-battles')}</h2>
    <Problems {problems} />
    <ul class="plain">
      {#each battles.slice(0, shown) as battle, place (`${battle.id} ${place}`)}
        <MyBattlesEntry {battle} ondelete={() => askAbout(battle)} />
      {/each}
    </ul>
    {#if more || battles.length > shown}<button onclick={showMore}>{t('more-battles')}</button>{/if}
  </section>
{/if}

{#if doomed}
  {const battle = $derived(doomed)}
  <Dialog title={t('delete-title')} onclose={() => (doomed = null)}>
    <p><b>{battle.sides.map(say).join(' — ')}</b> <span class="dim">· {say(battle.title)}</span></p>
    <p>{t(consequence(battle))}</p>
    <div class="row">
      <button class="grow" onclick={() => (doomed = null)}>{t('cancel')}</button>
      <button class="grow primary" onclick={() => remove(battle)}>{t('delete')}</button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.4rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.6rem;
  }

  /* One row that scrolls. */
  @media (max-width: 800px) {
    ul {
      grid-auto-columns: min(22rem, 92%);
      grid-auto-flow: column;
      grid-template-columns: none;
      overflow-x: auto;
    }

    ul:has(:global(> :only-child)) {
      grid-auto-columns: 100%;
    }
  }
</style>
