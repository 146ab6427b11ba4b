<!-- @component A profile as a row of the ruleset's table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BASE_RADIUS } from '../api/stands';
  import type { ListedProfile } from '../api/types';
  import Portrait from '../art/Portrait.svelte';
  import { inches, say, signed, t } from '../i18n/language.svelte';

  interface Props {
    name: string;
    /** None if he is faulty. */
    listed: ListedProfile | undefined;
    children: Snippet;
  }

  let { name, listed, children }: Props = $props();

  function kindOf({ role, view: { stats, tags } }: ListedProfile): string {
    const large = stats.base > 2 * BASE_RADIUS && t('figure-large', { base: inches(stats.base) });
    const skirmisher = stats.skirmisher && t('stat-skirmisher');
    return [say(role), skirmisher, large, ...tags.map(say)].filter(Boolean).join(', ');
  }

  const bonus = (value: number) => (value ? signed(value) : '');
</script>

<tr>
  <th scope="row">
    <div class="who">
      <span class="portrait">
        <Portrait look={listed?.view.look ?? ''} picture={listed?.view.picture} side="red" />
      </span>
      <div>
        {name}
        {#if listed}
          <p class="dim">{kindOf(listed)}</p>
          {#if listed.view.ability}<p class="ability">
              <span class="dim">{t('figure-to-unit')}</span>
              {say(listed.view.ability)}
            </p>{/if}
          <p class="ability">{listed.view.abilities.map((it) => say(it.name)).join(', ')}</p>
        {/if}
      </div>
    </div>
  </th>
  {#if listed}
    {const { speed, reach, dice, attack, shot, defence, wounds, points } = $derived(
      listed.view.stats,
    )}
    <td data-label={t('ruleset-speed')}>{inches(speed)}</td>
    <td data-label={t('ruleset-reach')}>{inches(reach)}</td>
    <td data-label={t('ruleset-melee')}>{t('ruleset-dice', { dice })}{bonus(attack)}</td>
    <td data-label={t('ruleset-shot')}>
      {shot ? `${inches(shot.range)} ${bonus(shot.attack)}` : '—'}
    </td>
    <td data-label={t('ruleset-defence')}>{defence}</td>
    <td data-label={t('ruleset-wounds')}>{wounds}</td>
    <td data-label={t('ruleset-cost')}>
      <b>{points}</b> <span class="dim small">({listed.suggested})</span>
    </td>
  {:else}
    <td colspan="7" class="dim">{t('ruleset-unread-profile')}</td>
  {/if}
  <td class="last"><div class="actions">{@render children()}</div></td>
</tr>

<style>
  tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.25rem 0.4rem;
  }

  th {
    padding-left: 0;
    text-align: left;
  }

  td {
    text-align: center;
    white-space: nowrap;
  }

  .who,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .who {
    min-width: 10rem;
    max-width: 19rem;
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: end;
  }

  .portrait {
    font-size: 2.5rem;
    line-height: 1;
  }

  p {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.2;
  }

  .ability {
    color: var(--gold);
  }

  /* Too narrow for columns: each number goes with its own heading. */
  @media (max-width: 700px) {
    tr {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.7rem;
      padding: 0.4rem 0;
    }

    th,
    td {
      padding: 0;
    }

    th {
      order: -2;
      width: calc(100% - 8.7rem);
    }

    .who {
      min-width: 0;
    }

    .last {
      order: -1;
      width: 8rem;
    }

    td[data-label]::before {
      content: attr(data-label) ' ';
      color: var(--dim);
      font-size: 0.8rem;
    }
  }
</style>
