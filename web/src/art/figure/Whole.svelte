<svelte:options namespace="svg" />

<!-- @component The figures that are not a man on foot. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import type { Whole } from '../looks';
  import { STANDS } from '../palette';
  import Cart from './Cart.svelte';
  import Dragon from './Dragon.svelte';
  import Rider from './Rider.svelte';
  import Wolf from './Wolf.svelte';

  let { kind, side, compact }: { kind: Whole; side: Side; compact: boolean } = $props();
</script>

<circle cy="0.01" r="0.41" fill={STANDS[side].dark} stroke="none" />
{#if kind === 'wolf'}
  <Wolf {side} />
{:else if kind === 'rider' || kind === 'horse-archer' || kind === 'khan'}
  <Rider {kind} {side} {compact} />
{:else if kind === 'dragon' || kind === 'wyrmling'}
  <Dragon young={kind === 'wyrmling'} {side} />
{:else}
  <Cart {kind} {side} />
{/if}
