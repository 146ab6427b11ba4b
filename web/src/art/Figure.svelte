<svelte:options namespace="svg" />

<!-- @component One figure from above, to stand on a base or in a tray's socket. -->
<script lang="ts">
  import type { Side } from '../api/types';
  import { getAlbum, pictureIn } from './album';
  import Body from './figure/Body.svelte';
  import Gear from './figure/Gear.svelte';
  import Head from './figure/Head.svelte';
  import Polearm from './figure/Polearm.svelte';
  import Shield from './figure/Shield.svelte';
  import Sidearm from './figure/Sidearm.svelte';
  import Whole from './figure/Whole.svelte';
  import { lookNamed } from './looks';
  import Medallion from './Medallion.svelte';
  import { gloss, INK } from './palette';

  interface Props {
    look: string;
    /** The name of his portrait, which stands for him if the edition has it. */
    picture?: string | undefined;
    /** How far he is turned, for a portrait to stay upright. */
    facing?: number;
    side: Side;
    /** Shortens weapons and enlarges the head, for a portrait. */
    compact?: boolean;
  }

  let { look, picture, facing = 0, side, compact = false }: Props = $props();

  const album = getAlbum();
  const href = $derived(pictureIn(album, picture));
  const parts = $derived(lookNamed(look));
</script>

<g stroke={INK} stroke-width="0.026" stroke-linejoin="round" stroke-linecap="round">
  {#if href}
    <Medallion {href} {side} {facing} />
  {:else if 'whole' in parts}
    <Whole kind={parts.whole} {side} {compact} />
  {:else}
    <Body {parts} {side} />
    {#if parts.gear}
      <Gear kind={parts.gear} {side} />
    {:else}
      <!-- Weapons are drawn from the grip, and splay so that two ranks' shafts do not merge. -->
      <g transform="translate(.33 -.17) rotate({parts.polearm ? 3 : 7})">
        {#if parts.sidearm}<g transform={compact ? 'scale(1 .76)' : undefined}>
            <Sidearm kind={parts.sidearm} />
          </g>{/if}
        {#if parts.polearm}<Polearm kind={parts.polearm} {side} {compact} />{/if}
        <circle r={parts.bulky ? 0.125 : 0.075} fill={gloss(parts.skin ?? 'skin')} />
      </g>
    {/if}
    {#if parts.shield}<Shield size={parts.shield} {side} />{/if}
    <g transform={compact && !parts.bulky ? 'scale(1.15)' : undefined}>
      <Head kind={parts.head} {side} />
    </g>
  {/if}
</g>
