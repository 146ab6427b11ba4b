<svelte:options namespace="svg" />

<!-- @component A wolf, in a coat of his side's colour. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import Device from '../Device.svelte';
  import { gloss, INK, IVORY, PLASTICS } from '../palette';
  import { disc } from '../shapes';

  let { side }: { side: Side } = $props();

  const PAWS = disc(-0.27, -0.2, 0.08) + disc(0.27, -0.13, 0.08);
  const HIND_PAWS = disc(-0.24, 0.32, 0.08) + disc(0.24, 0.26, 0.08);
</script>

<path d={PAWS + HIND_PAWS} fill={IVORY} />
<path d="M-.07 .34Q-.02 .62 .4 .5Q.24 .36 .07 .32z" fill={gloss('steel')} />
<path d="M-.23-.14H.23L.19 .28Q0 .5-.19 .28z" fill={gloss('pelt')} />
<rect x="-0.26" y="-0.02" width="0.52" height="0.28" rx="0.06" fill={gloss(side)} />
<Device {side} fill={IVORY} transform="translate(0 .13) scale(.2)" />
<path
  d="M0-.3L.25-.3L.21-.2L.28-.12L.15-.1L.13 0L0-.05L-.13 0L-.15-.1L-.28-.12L-.21-.2L-.25-.3z"
  fill={gloss('steel')}
/>
<path d="M-.06-.68H.06L.1-.49Q.27-.36 .16-.2Q0-.11-.16-.2Q-.27-.36-.1-.49z" fill={gloss('pelt')} />
<path d="M-.06-.68H.06L.08-.52L0-.4L-.08-.52z" fill={IVORY} stroke="none" />
<path d="M-.19-.34L-.27-.1L-.05-.23zM.19-.34L.27-.1L.05-.23z" fill={PLASTICS.iron.main} />
<path d="M-.14-.37L-.06-.42M.14-.37L.06-.42" stroke={PLASTICS.gold.main} stroke-width="0.05" />
<circle cy="-0.68" r="0.045" fill={INK} />
