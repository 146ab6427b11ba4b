<!-- @component Who leads, and how ties are broken. -->
<script lang="ts">
  import type { EventView } from '../api/types';
  import { signed } from '../i18n/language.svelte';
  import { t } from './words';

  let { view }: { view: EventView } = $props();

  const COLUMNS = ['player', 'points', 'record', 'opponents', 'margin'];
</script>

<table>
  <caption>{t('club-standings')}</caption>
  <thead>
    <tr>
      <th scope="col" aria-label={t('club-place')}>#</th>
      {#each COLUMNS as it (it)}<th scope="col" class={it}>{t(`club-${it}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each view.standings as { player, place, points, byes, won, drawn, lost, opponents, margin } (player)}
      {const who = $derived(view.players[player])}
      <tr class={{ dim: who?.dropped, own: player === view.you }}>
        <td>{place}</td>
        <th scope="row" class="player">
          {who?.name}
          {#if who?.dropped}<small>{t('club-dropped')}</small>{/if}
        </th>
        <td><b>{points}</b></td>
        <td>{view.system === 'round-robin' ? won : won + byes}–{drawn}–{lost}</td>
        <td>{opponents}</td>
        <td>{margin ? signed(margin) : 0}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="dim">
  {t(view.system === 'round-robin' ? 'club-scoring-rest' : 'club-scoring-bye')}
  {t('club-tie-breaks')}
</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  caption {
    font-weight: 700;
    text-align: left;
  }

  thead th {
    color: var(--dim);
    font-size: 0.75em;
    font-weight: 400;
    line-height: 1.1;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.25em;
  }

  td {
    white-space: nowrap;
  }

  .player {
    width: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }

  .own {
    color: var(--gold);
  }

  p {
    margin-top: 0.5em;
    font-size: 0.8em;
  }
</style>
