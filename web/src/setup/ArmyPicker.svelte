<!-- @component One side's army, with its cost and its units at a glance. -->
<script lang="ts">
  import type { Catalog, Side } from '../api/types';
  import Emblem from '../art/Emblem.svelte';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../i18n/language.svelte';
  import type { Edition } from '../shelf/edition';
  import { wordsOf } from '../shelf/names';
  import { ArmyPreview } from './army-preview.svelte';
  import { offersOf } from './offers';
  import OwnOptions from './OwnOptions.svelte';

  interface Props {
    side: Side;
    catalog: Catalog;
    yours: boolean;
    id: string;
    /** The battle's. */
    edition: Edition;
    /** Hears the army's cost, which is undefined until it is known. */
    onpoints?: (points: number | undefined) => void;
  }

  let { side, catalog, yours, id = $bindable(), edition, onpoints }: Props = $props();

  const preview = new ArmyPreview(() => ({ id, armies: catalog.armies, edition }));
  const { points, units, faulty } = $derived(preview.shown);

  $effect(() => onpoints?.(points));
</script>

<label class="field">
  <span class="small {side}"><Emblem {side} /> {t(yours ? 'your-army' : `army-${side}`)}</span>
  <select bind:value={id}>
    {#each offersOf('army', catalog, edition) as it (it.id)}<option value={it.id}>
        {wordsOf(it.name)}
      </option>{/each}
    <OwnOptions kind="army" />
  </select>
</label>
<ul class="plain" data-army={side}>
  {#each units as { name, figures }, index (index)}
    <li class="unit" title="{name}: {figures.map((figure) => figure.name).join(', ')}">
      <span class="unseen">{name}</span>
      {#each figures as { look, picture }, place (place)}<Portrait {look} {picture} {side} />{/each}
    </li>
  {/each}
  {#if points !== undefined}
    <li class="small">
      <b>{t('points', { count: points })}</b>
      {#if faulty}<span class="bad">· {t('muster-not-legal')}</span>{/if}
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }

  .unit {
    display: flex;
    padding: 0.1rem 0.2rem;
    border-radius: 6px;
    background: var(--bar);
    font-size: 1.8rem;
  }
</style>
