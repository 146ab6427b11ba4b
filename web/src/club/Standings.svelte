<!-- @component Who leads, and how ties are broken. -->
<script lang="ts">
  import type { EventView } from '../api/types';
  import { signed } from '../i18n/language.svelte';
  import { tieBreaksOf } from './terms';
  import { t } from './words';

  /** `explained` is false where the page has a better place for that. */
  let { view, explained = true }: { view: EventView; explained?: boolean } = $props();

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
        <th scope="row" class="player" title={who?.name}>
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
{#if explained}<p class="dim">{tieBreaksOf(view)}</p>{/if}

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
    font-size: 0.68em;
    font-weight: 400;
    line-height: 1.1;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.2em 0.25em;
  }

  td {
    white-space: nowrap;
  }

  .player {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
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
