<!-- @component The commitment to the dice, and their seed once the battle is over. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';

  const context = getBattleContext();
  const { seed } = $derived(context.now);
</script>

<div class="stack small">
  <p>{t(seed ? 'dice-revealed' : 'dice-committed')}</p>
  <dl>
    <dt class="dim">{t('dice-commitment')}</dt>
    <dd><code>{context.brief.commitment}</code></dd>
    {#if seed}
      <dt class="dim">{t('dice-seed')}</dt>
      <dd><code>{seed}</code></dd>
    {/if}
  </dl>
  <p>{t('dice-verify')} <code class="command">brick-conquest replay {t('record-file')}</code></p>
</div>

<style>
  code {
    overflow-wrap: anywhere;
    user-select: all;
  }

  .command {
    display: block;
    color: var(--gold);
  }
</style>
