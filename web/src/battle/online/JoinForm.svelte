<!-- @component The guest picks an army and takes the seat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchCatalog, joinBattle } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import { inventSeat, keepSeat } from '../../api/seats';
  import type { Lobby, Problem, Terms } from '../../api/types';
  import type { Session } from '../session.svelte';
  import { t } from '../../ui/sharing-words';
  import ArmyPicker from '../../setup/ArmyPicker.svelte';
  import NameField from '../../setup/NameField.svelte';
  import { ownName } from '../../setup/own-name.svelte';
  import { contentOf } from '../../setup/start';
  import { Edition } from '../../shelf/edition';
  import Problems from '../../ui/Problems.svelte';
  import { hostsDoc } from './hosts-edition';

  type Props = {
    session: Session;
    lobby: Lobby;
    terms: Terms;
    joining: boolean;
    onjoining: (joining: boolean) => void;
  };

  let { session, lobby, terms, joining, onjoining }: Props = $props();

  const edition = $derived(new Edition(hostsDoc(terms), terms.rules));
  let army = $state(untrack(() => lobby.army && (session.ticket.army ?? lobby.army)) ?? '');
  let problems = $state<Problem[]>([]);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { id, ticket } = session;
    if (joining || !ticket.invite) return;
    // Kept before asking, so that a lost answer does not lose the seat.
    ticket.seat ??= inventSeat();
    keepSeat(id, ticket.seat);
    ticket.army = army;
    onjoining(true);
    try {
      await joinBattle(id, {
        invite: ticket.invite,
        seat: ticket.seat,
        army: army ? contentOf('army', army) : null,
        name: ownName.typed,
      });
      session.reenter();
    } catch (error) {
      problems = problemsOf(error);
      onjoining(false);
      // With his seat in the hello, he hears of it as soon as it is his.
      if (['offline', 'awaiting-host'].includes(problems[0]?.code ?? '')) session.reenter();
    }
  }
</script>

<form class="stack" onsubmit={join}>
  <NameField />
  {#if army}
    {#await fetchCatalog() then catalog}
      <ArmyPicker side={lobby.side} {catalog} yours {edition} bind:id={army} />
      <p class="dim small">{t(terms.own_figures ? 'terms-own-allowed' : 'terms-own-refused')}</p>
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
  {/if}
  {#if lobby.proposal && problems.length === 0}
    <p class="warning" role="status">{t(`proposal-${lobby.proposal}`)}</p>
  {/if}
  <Problems {problems} />
  <button class={{ primary: lobby.proposal !== 'pending' }}>{t('take-seat')}</button>
</form>

<style>
  button {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
