<!-- @component Every look that terrain can have, to choose one from. -->
<script lang="ts">
  import type { TerrainLook } from '../api/types';
  import Swatch from './Swatch.svelte';
  import { t } from './words';

  let { look, onchange }: { look: TerrainLook; onchange: (look: TerrainLook) => void } = $props();

  const LOOKS: TerrainLook[] = [
    'rough',
    'wood',
    'water',
    'marsh',
    'hill',
    'rocks',
    'gate',
    'shrine',
  ];
  const group = $props.id();
</script>

<fieldset>
  <legend class="dim small">{t('figure-look')}</legend>
  <div>
    {#each LOOKS as name (name)}
      <label>
        <input type="radio" name={group} checked={name === look} onchange={() => onchange(name)} />
        <Swatch look={name} />
        <span>{t(`ground-look-${name}`)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.1rem;
  }

  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.15rem;
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.3rem 0 0.15rem;
    border-radius: 8px;
    font-size: 3.6rem;
  }

  span {
    font-size: 0.78rem;
  }

  label:hover {
    background: var(--raised);
  }

  label:has(:checked) {
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
