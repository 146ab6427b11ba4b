<!-- @component The same armies again with colours changed. The opponent's offer is among the notices. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { Attendance } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { pathTo } from './links';

  const context = getBattleContext();
  const { session, rematching } = context;
  const { rematch, left } = $derived<Partial<Attendance>>(session.attendance ?? {});
  const { offer, declined } = $derived(rematching);
  const about = $derived(context.isMission ? 'rematch-about-mission' : 'rematch-about');
  const possible = $derived(
    context.brief.seats.length > 0 && !context.now.lesson && !left?.includes(true),
  );
</script>

{#if rematch}
  <a class="button primary" href={addressOf(pathTo(rematch))}>{t('rematch-open')}</a>
{:else if possible && offer !== 'theirs'}
  <button
    class={{ primary: !offer }}
    disabled={!session.connected}
    onclick={() => rematching.send(offer ? 'decline' : 'rematch')}
  >
    {t(offer ? 'rematch-withdraw' : 'rematch')}
  </button>
  <p class={['small', offer ? 'good' : declined ? 'bad' : 'dim']} role="status">
    {t(offer ? 'rematch-waiting' : declined ? 'rematch-declined' : about)}
  </p>
  <Problems problems={rematching.problems} />
{/if}
