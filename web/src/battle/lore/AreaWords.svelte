<!-- @component An area's name and what it does, and how a gate is faring. -->
<script lang="ts">
  import type { AreaId } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import LoreWords from '../../ui/LoreWords.svelte';
  import { getBattleContext } from '../context.svelte';

  let { area }: { area: AreaId } = $props();

  const context = getBattleContext();
  const words = $derived(context.terrainOf(area)?.words);
  const state = $derived.by(() => {
    const gate = context.scene.standing.gates?.find((it) => it.area === area);
    if (!gate) return '';
    const now = gate.wounds === 0 ? 'broken' : gate.open ? 'open' : 'shut';
    return t(`gate-${now}`, { left: gate.wounds, most: gate.most });
  });
</script>

{#if words}<p><LoreWords entry={words} note={state} /></p>{/if}

<style>
  p {
    font-weight: 400;
  }
</style>
