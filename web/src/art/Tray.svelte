<svelte:options namespace="svg" />

<!-- @component The tray, with a socket for a figure at each of its places. -->
<script lang="ts">
  import { PLACES } from '../api/stands';
  import type { Side } from '../api/types';
  import FrontMarker from './FrontMarker.svelte';
  import { IVORY, STANDS } from './palette';
  import { disc } from './shapes';

  let { side }: { side: Side } = $props();

  function atSockets(shape: (x: number, y: number) => string): string {
    return Object.values(PLACES)
      .map(([x, y]) => shape(x, y))
      .join('');
  }

  const SOCKETS = atSockets((x, y) => disc(x, y, 0.39));
  const STUDS = atSockets((x, y) => disc(x, y, 0.13));

  const paint = $derived(STANDS[side]);
  const corner = $derived(side === 'red' ? 0.05 : 0.16);
</script>

<!-- The shadow is even all round, so that it is right at any facing. -->
<g fill="#06140a">
  <rect x="-1.14" y="-1.14" width="2.28" height="2.28" rx="0.26" opacity="0.12" />
  <rect x="-1.07" y="-1.07" width="2.14" height="2.14" rx="0.18" opacity="0.22" />
</g>
<rect
  x="-0.98"
  y="-0.98"
  width="1.96"
  height="1.96"
  rx={corner}
  fill={paint.main}
  stroke={paint.dark}
  stroke-width="0.04"
/>
<rect
  x="-0.945"
  y="-0.945"
  width="1.89"
  height="1.89"
  rx={corner * 0.8}
  fill="url(#art-sheen)"
  stroke={paint.light}
  stroke-width="0.025"
/>
<path d={SOCKETS} transform="translate(.012 .02)" fill={paint.light} />
<path d={SOCKETS} fill={paint.socket} stroke={paint.dark} stroke-width="0.02" />
<path d={STUDS} transform="translate(.02 .03)" fill={paint.dark} />
<path d={STUDS} fill={paint.main} />
<path d="M-.84-.935H.84" stroke={IVORY} stroke-width="0.06" stroke-linecap="round" />
<FrontMarker {side} transform="translate(0 -1.03) scale(1.2)" />
