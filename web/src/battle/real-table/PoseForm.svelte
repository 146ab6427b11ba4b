<!-- @component Where a stand is on the real table, as a tape reads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pose } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  let { pose, onput }: { pose: Pose; onput: (pose: Pose) => void } = $props();

  const typed = $state(
    untrack(() => ({ x: +pose.at[0].toFixed(4), y: +pose.at[1].toFixed(4), facing: pose.facing })),
  );

  function put(event: SubmitEvent): void {
    event.preventDefault();
    onput({ at: [typed.x, typed.y], facing: typed.facing });
  }
</script>

<form onsubmit={put}>
  {#each ['x', 'y', 'facing'] as const as name (name)}
    <NumberField
      required
      label={t(`correct-${name}`)}
      value={typed[name]}
      step={name === 'facing' ? 1 : 'any'}
      onchange={(value) => (typed[name] = value)}
    />
  {/each}
  <button>{t('correct-put')}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
    align-items: end;
    gap: 0.4rem;
  }
</style>
