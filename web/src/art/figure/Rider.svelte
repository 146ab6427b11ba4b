<svelte:options namespace="svg" />

<!-- @component A lancer on a horse, which wears a cloth of his side's colour. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import { gloss, INK, IVORY, PLASTICS } from '../palette';
  import Head from './Head.svelte';
  import Polearm from './Polearm.svelte';
  import Shield from './Shield.svelte';

  let { side, compact }: { side: Side; compact: boolean } = $props();
</script>

<path d="M-.05 .38L-.09 .56H.07L.05 .38z" fill={PLASTICS.fur.dark} />
<rect x="-0.18" y="-0.26" width="0.36" height="0.72" rx="0.15" fill={gloss('leather')} />
<path d="M-.22-.1H.22L.27 .33H-.27z" fill={gloss(side)} />
<path d="M-.24 .29H.24" stroke={IVORY} stroke-width="0.045" stroke-linecap="butt" />
<path d="M-.07-.72H.07L.12-.48L.11-.16H-.11L-.12-.48z" fill={gloss('leather')} />
<path d="M-.1-.49L-.19-.37L-.05-.41zM.1-.49L.19-.37L.05-.41z" fill={PLASTICS.fur.main} />
<path d="M0-.68V-.52" stroke={IVORY} stroke-width="0.05" />
<path d="M0-.44V-.18" stroke={INK} stroke-width="0.07" />
<rect x="-0.28" y="-0.06" width="0.56" height="0.22" rx="0.1" fill={gloss('steel')} />
<g transform="translate(.3 0) rotate(3) scale(.8)"><Polearm kind="pike" {side} {compact} /></g>
<g transform="translate(-.07 .16) scale(.8)"><Shield size="small" {side} /></g>
<g transform="translate(0 .02) scale(.72)"><Head kind="helmet" {side} /></g>
