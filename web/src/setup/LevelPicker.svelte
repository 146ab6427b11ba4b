<!-- @component How well the computer plays. -->
<script lang="ts">
  import type { Level } from '../api/types';
  import { t } from '../i18n/language.svelte';

  interface Props {
    levels: Level[];
    level: Level;
    onpick: (level: Level) => void;
  }

  let { levels, level, onpick }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class="unseen">{t('level')}</legend>
  {#each levels as it (it)}
    <label>
      <input type="radio" {name} checked={it === level} onchange={() => onpick(it)} />
      <span>
        <b>{t(`rank-${it}`)}</b>
        <span class="dim small">{t(`rank-${it}-about`)}</span>
      </span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    position: relative;
    display: grid;
    gap: 0.25rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding: 0.35rem 0.6rem;
    border-radius: 8px;
    background: var(--bar);
    line-height: 1.25;
    cursor: pointer;
  }

  label:has(:checked) {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  input {
    flex: none;
    margin: 0;
  }

  b {
    display: block;
  }
</style>
