<!-- @component What a player must not miss, above the table whatever the panel shows. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Problems from '../ui/Problems.svelte';
  import { getBattleContext } from './context.svelte';

  const context = getBattleContext();
  const { sender, rematching, session } = context;
  const { ticket } = session;
</script>

{#snippet told(message: string, dismiss: () => void)}
  <div class="warning row" role="alert">
    <p class="small">{t(message)}</p>
    <button aria-label={t('close')} onclick={dismiss}>✕</button>
  </div>
{/snippet}

<aside aria-label={t('notices')}>
  {#if rematching.offer === 'theirs'}
    <div class="warning row offer" role="alert">
      <p>
        <b>{t('rematch-offered')}</b>
        <span class="small">
          {t(context.isMission ? 'rematch-about-mission' : 'rematch-about')}
        </span>
      </p>
      <div class="row">
        <button onclick={() => rematching.send('decline')}>{t('decline')}</button>
        <button class="primary" onclick={() => rematching.send('rematch')}>
          {t('rematch-accept')}
        </button>
      </div>
      <Problems problems={rematching.problems} />
    </div>
  {/if}
  {#if sender.undelivered}
    {@render told(`undelivered-${sender.undelivered}`, () => sender.forgetUndelivered())}
  {/if}
  {#if ticket.badLink}{@render told('bad-link', () => (ticket.badLink = false))}{/if}
</aside>

<style>
  .warning {
    justify-content: center;
    margin: 0.35rem 0.35rem 0;
  }

  p {
    flex: 1 1 0;
  }

  .offer p {
    flex: 0 1 auto;
    text-align: center;
  }
</style>
