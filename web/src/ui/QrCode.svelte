<!-- @component A link as a QR code, drawn here so that no other host learns it. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { t } from './sharing-words';

  let { link }: { link: string } = $props();

  // Scanners need a light margin of four modules.
  const { size, data } = $derived(encode(link, { border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t('qr-code')}>
  <path d={path} shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    justify-self: center;
    width: min(14rem, 100%);
    border-radius: 8px;
    background: #fff;
  }
</style>
