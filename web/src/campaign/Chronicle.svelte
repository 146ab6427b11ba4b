<!-- @component The company's story so far, to read and to print. -->
<script lang="ts">
  import { addressOf } from '../address';
  import type { JourneyView } from '../api/types';
  import { FROM_THE_START } from '../battle/replay/opening';
  import { say } from '../i18n/language.svelte';
  import Deeds from './Deeds.svelte';
  import Story from './Story.svelte';
  import { chapterOf } from './travel.svelte';
  import { t } from './words';

  let { view }: { view: JourneyView } = $props();

  const { chronicle, soldiers } = $derived(view.journey);
  const kept = $derived(chronicle.filter((it) => it.kept));
</script>

{#each kept as episode, index (index)}
  {const chapter = $derived(chapterOf(view, episode.chapter))}
  <article class="stack">
    <h2>{index + 1}. {say(chapter?.name)}</h2>
    <Story text={chapter?.before} />
    <p><b>{t(episode.won ? 'campaign-won' : 'campaign-lost')} {episode.score.join(' : ')}</b></p>
    <Deeds {view} {episode} />
    <Story text={episode.won ? chapter?.won : chapter?.lost} />
    <p class="row small on-screen">
      {#each chronicle.filter((it) => it.chapter === episode.chapter) as { battle, kept }, number (number)}
        <a href={addressOf(`/battle/${battle}${FROM_THE_START}`)}>
          {kept ? t('replay-watch') : t('campaign-try', { number: number + 1 })}
        </a>
      {/each}
    </p>
  </article>
{:else}
  <p class="dim">{t('campaign-unwritten')}</p>
{/each}
<table class="small">
  <caption>{t('campaign-roll')}</caption>
  <thead>
    <tr>
      {#each ['name', 'battles', 'kills', 'fate'] as column (column)}<th scope="col">
          {t(`roll-${column}`)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each soldiers as { battles, kills, fate }, index (index)}
      {const [profile, kind] = $derived(view.soldiers[index] ?? [])}
      <tr>
        <th scope="row">{say(profile?.name)} <span class="dim">{say(kind)}</span></th>
        <td>{battles}</td>
        <td>{kills}</td>
        <td>{t(`roll-${fate}`)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<button class="on-screen" onclick={() => print()}>{t('campaign-print')}</button>

<style>
  article {
    margin-top: 0.6rem;
    break-inside: avoid;
  }

  h2,
  caption {
    font-size: 1.2rem;
    font-weight: 700;
    text-align: left;
  }

  table {
    border-collapse: collapse;
    text-align: left;
    overflow-wrap: anywhere;
  }

  tr {
    border-bottom: 1px solid var(--line);
  }

  td,
  th {
    padding: 0.15rem 0.5rem 0.15rem 0;
  }

  td,
  thead {
    white-space: nowrap;
  }

  span {
    font-weight: 400;
  }
</style>
