<!-- @component A profile as a row of the ruleset's table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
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

  const bonus = (value: number) => (value ? signed(value) : '');
</script>

<tr>
  <th scope="row">
    <div class="who">
      <span class="portrait"><Portrait look={listed?.view.look ?? ''} side="red" /></span>
      <div>
        {name}
        {#if listed}
          <p class="dim">
            {say(listed.role)}{listed.view.stats.skirmisher ? `, ${t('stat-skirmisher')}` : ''}
          </p>
          {#if listed.view.ability}<p class="ability">{say(listed.view.ability)}</p>{/if}
        {/if}
      </div>
    </div>
  </th>
  {#if listed}
    {const { speed, reach, dice, attack, shot, defence, wounds, points } = $derived(
      listed.view.stats,
    )}
    <td>{inches(speed)}</td>
    <td>{inches(reach)}</td>
    <td>{t('ruleset-dice', { dice })}{bonus(attack)}</td>
    <td>{shot ? `${inches(shot.range)} ${bonus(shot.attack)}` : '—'}</td>
    <td>{defence}</td>
    <td>{wounds}</td>
    <td><b>{points}</b> <span class="dim small">({listed.suggested})</span></td>
  {:else}
    <td colspan="7" class="dim">{t('ruleset-unread-profile')}</td>
  {/if}
  <td><div class="actions">{@render children()}</div></td>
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
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--card);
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
</style>
