<!-- @component The host looks at his guest's own figures, and accepts or declines them. -->
<script lang="ts">
  import { answerProposal } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import type { Problem, ProposalView, Side } from '../../api/types';
  import { say } from '../../i18n/language.svelte';
  import { t } from '../../ui/sharing-words';
  import Problems from '../../ui/Problems.svelte';
  import type { Session } from '../session.svelte';
  import Figures from './Figures.svelte';

  let { session, proposal, side }: { session: Session; proposal: ProposalView; side: Side } =
    $props();

  let problems = $state<Problem[]>([]);

  function answer(accept: boolean): void {
    answerProposal(session.id, session.ticket.seat ?? '', { proposal: proposal.id, accept }).catch(
      (error) => (problems = problemsOf(error)),
    );
  }
</script>

<p class="army">
  <b class={side}>{say(proposal.name)}</b> · {t('points', { count: proposal.points })}
</p>
<Figures figures={proposal.figures} {side} />
<Problems {problems} />
<div class="row">
  <button class="grow" onclick={() => answer(false)}>{t('decline')}</button>
  <button class="grow primary" onclick={() => answer(true)}>{t('proposal-accept')}</button>
</div>

<style>
  .army {
    overflow-wrap: anywhere;
  }
</style>
