<!-- @component The odds of an attack in a battle. -->
<script lang="ts">
  import type { AttackView } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import OddsTable from './OddsTable.svelte';

  let { attack }: { attack: AttackView } = $props();

  const context = getBattleContext();
  const { controls, names } = context;

  /** Targets can be changed only once the unit is where it strikes from. */
  const open = $derived(attack === controls.attack ? (controls.options?.aims ?? []) : []);
</script>

<OddsTable
  {attack}
  {open}
  scene={context.scene}
  {names}
  onaim={(aims) => void controls.aim(aims)}
/>
