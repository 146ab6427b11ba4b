<!-- @component The same armies again with colours changed. The opponent's offer is among the notices. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { Company } from '../../api/types';
  import { getDesk } from '../desk.svelte';
  import { t } from '../../i18n/language.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { pathTo } from './links';

  const desk = getDesk();
  const { session, rematching } = desk;
  const { rematch, left } = $derived<Partial<Company>>(session.company ?? {});
  const { offer, declined } = $derived(rematching);
  const possible = $derived(
    desk.brief.seats.length > 0 && !desk.now.lesson && !left?.includes(true),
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
    {t(offer ? 'rematch-waiting' : declined ? 'rematch-declined' : 'rematch-about')}
  </p>
  <Problems problems={rematching.problems} />
{/if}
