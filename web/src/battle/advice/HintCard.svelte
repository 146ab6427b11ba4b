<!-- @component The hint in the panel. It is always there, so that a screen reader hears it fill. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import PlanWords from './PlanWords.svelte';
  import { COLOURS } from './shown';

  const context = getBattleContext();
  const { hinting } = context;
</script>

<div class={{ unseen: !hinting.plan }} aria-live="polite">
  {#if hinting.plan}
    <section
      aria-labelledby="hint"
      style:border-color={COLOURS.hint}
      {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
    >
      <h3 id="hint" style:color={COLOURS.hint}>
        {t('advice-hint')}: {context.names.unit(hinting.plan.unit)}
      </h3>
      <PlanWords plan={hinting.plan} />
    </section>
  {/if}
</div>

<style>
  section {
    padding-left: 0.7rem;
    border-left: 3px solid;
  }
</style>
