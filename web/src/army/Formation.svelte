<!-- @component A unit as it musters, on its tray. -->
<script lang="ts">
  import Base from '../art/Base.svelte';
  import Figure from '../art/Figure.svelte';
  import Tray from '../art/Tray.svelte';
  import type { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyUnitDoc } from '../shelf/docs';
  import { centreOf, halfFor, radiusOf, slotsOf } from './drawing';
  import { idOf, occupant } from './places';

  let { unit, appraising }: { unit: ArmyUnitDoc; appraising: Appraising } = $props();

  const radius = $derived(radiusOf(unit, appraising));
  const half = $derived(halfFor(radius));
</script>

<svg viewBox="{-half} {-half} {2 * half} {2 * half}" aria-hidden="true">
  <Tray side="red" />
  {#each slotsOf(0) as slot (idOf(slot))}
    {const key = $derived(occupant(unit, slot))}
    {const profile = $derived(appraising.profile(key))}
    {#if key !== undefined}
      <g
        transform="translate({centreOf(slot, unit, radius).join(' ')}) scale({'post' in slot
          ? 2 * radius
          : 1})"
      >
        {#if 'post' in slot}<Base side="red" />{/if}
        {#if profile}
          <Figure look={profile.look} picture={profile.picture} side="red" compact />
        {:else if appraising.answer}
          <circle r="0.36" fill="#fff" />
          <text transform="scale(.04)" y="5">?</text>
        {/if}
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  text {
    fill: #8c1d14;
    font-size: 14px;
    font-weight: 900;
    text-anchor: middle;
  }
</style>
