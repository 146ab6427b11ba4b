<!-- @component An army at a glance: its units drawn up in line, its cost, and whether it is legal. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { Appraising } from '../shelf/appraising.svelte';
  import { profilesIn, type ArmyDoc } from '../shelf/docs';
  import { labelOf, wordsOf } from '../shelf/names';
  import Formation from './Formation.svelte';
  import Lawn from './Lawn.svelte';

  interface Props {
    army: ArmyDoc;
    /** Whether to name every unit and figure. */
    listed?: boolean;
    children: Snippet;
  }

  let { army, listed = false, children }: Props = $props();

  const MOST_DRAWN = 6;

  const appraising = new Appraising(() => army);
  const name = $derived(labelOf(army));
</script>

<article class="card stack" aria-label={name}>
  <div class="line">
    <Lawn width={14} depth={8} />
    {#each army.units.slice(0, MOST_DRAWN) as unit, index (index)}
      <div><Formation {unit} {appraising} /></div>
    {/each}
  </div>
  <div>
    <h3 class="clamped" title={name}>{name}</h3>
    <p class="small">
      {#if appraising.answer}
        <b>{t('points', { count: appraising.answer.points })}</b>
        <span class="dim">· {t('muster-unit-count', { count: army.units.length })}</span>
      {/if}
      {#if appraising.faults.length > 0}<span class="bad">· {t('muster-not-legal')}</span>{/if}
    </p>
  </div>
  {#each listed ? army.units.slice(0, 50) : [] as unit, index (index)}
    <p class="small">
      <b>{wordsOf(unit.name) || t('muster-unit-number', { number: index + 1 })}:</b>
      {profilesIn(unit)
        .map((key) => appraising.nameOf(key))
        .join(', ')}
    </p>
  {/each}
  <div class="row">{@render children()}</div>
</article>

<style>
  article {
    padding: 0.6rem;
  }

  .line {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    aspect-ratio: 7 / 4;
    isolation: isolate;
  }

  .line div {
    width: 36%;
    margin: -5% -2.5%;
  }

  h3 {
    font-size: 1.2rem;
    font-weight: 800;
  }

  div b {
    color: var(--gold);
  }
</style>
