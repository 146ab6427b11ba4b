<svelte:options namespace="svg" />

<!-- @component A man on a horse, which wears a cloth of his side's colour. Each kind rides its own. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import type { Horseman } from '../looks';
  import { gloss, INK, IVORY, PLASTICS } from '../palette';
  import Gear from './Gear.svelte';
  import Head from './Head.svelte';
  import Polearm from './Polearm.svelte';
  import Shield from './Shield.svelte';
  import Sidearm from './Sidearm.svelte';

  let { kind, side, compact }: { kind: Horseman; side: Side; compact: boolean } = $props();

  const KITS = {
    rider: { horse: 'leather', shoulders: 'steel', head: 'helmet' },
    'horse-archer': { horse: 'iron', shoulders: 'moss', head: 'fur-cap' },
    khan: { horse: 'ivory', shoulders: 'gold', head: 'plume' },
  } as const;
  const { horse, shoulders, head } = $derived(KITS[kind]);
</script>

<path d="M-.05 .38L-.09 .56H.07L.05 .38z" fill={PLASTICS.fur.dark} />
<rect x="-0.18" y="-0.26" width="0.36" height="0.72" rx="0.15" fill={gloss(horse)} />
<path d="M-.22-.1H.22L.27 .33H-.27z" fill={gloss(side)} />
<path d="M-.24 .29H.24" stroke={IVORY} stroke-width="0.045" stroke-linecap="butt" />
<path d="M-.07-.72H.07L.12-.48L.11-.16H-.11L-.12-.48z" fill={gloss(horse)} />
<path d="M-.1-.49L-.19-.37L-.05-.41zM.1-.49L.19-.37L.05-.41z" fill={PLASTICS.fur.main} />
<path d="M0-.68V-.52" stroke={IVORY} stroke-width="0.05" />
<path d="M0-.44V-.18" stroke={INK} stroke-width="0.07" />
{#if kind === 'khan'}
  <path d="M-.27 .05L-.42 .42Q-.2 .34 0 .48Q.2 .34 .42 .42L.27 .05z" fill={gloss('gold')} />
{/if}
<rect x="-0.28" y="-0.06" width="0.56" height="0.22" rx="0.1" fill={gloss(shoulders)} />
{#if kind === 'horse-archer'}
  <g transform="translate(0 .1) scale(.95)"><Gear kind="bow" {side} /></g>
{:else if kind === 'khan'}
  <g transform="translate(.32 0) rotate(7)"><Sidearm kind="sword" /></g>
{:else}
  <g transform="translate(.3 0) rotate(3) scale(.8)"><Polearm kind="pike" {side} {compact} /></g>
  <g transform="translate(-.07 .16) scale(.8)"><Shield size="small" {side} /></g>
{/if}
<g transform="translate(0 .02) scale(.72)"><Head kind={head} {side} /></g>
