<!-- @component The odds of an attack in a battle. -->
<script lang="ts">
  import type { AttackView } from '../../api/types';
  import { getDesk } from '../desk.svelte';
  import OddsTable from './OddsTable.svelte';

  let { attack }: { attack: AttackView } = $props();

  const desk = getDesk();
  const { commander, names } = desk;

  /** Targets can be changed only once the unit is where it strikes from. */
  const open = $derived(attack === commander.attack ? (commander.options?.aims ?? []) : []);
</script>

<OddsTable {attack} {open} scene={desk.scene} {names} onaim={(aims) => void commander.aim(aims)} />
