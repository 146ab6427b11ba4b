<!-- @component Every look that the table can draw, to choose one from. -->
<script lang="ts">
  import { LOOKS } from '../art/looks';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../lore/words';

  let { look, onchange }: { look: string | undefined; onchange: (look: string) => void } = $props();

  const group = $props.id();
</script>

<fieldset>
  <legend class="dim small">{t('figure-look')}</legend>
  <div>
    {#each Object.keys(LOOKS) as name (name)}
      <label title={t(`figure-look-${name}`)}>
        <input
          type="radio"
          name={group}
          aria-label={t(`figure-look-${name}`)}
          checked={name === look}
          onchange={() => onchange(name)}
        />
        <Portrait look={name} side="red" />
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
    grid-template-columns: repeat(auto-fill, minmax(2.5rem, 1fr));
    gap: 0.15rem;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    padding: 0.1rem 0;
    border-radius: 8px;
    font-size: 2.4rem;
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
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
