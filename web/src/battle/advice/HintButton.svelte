<!-- @component Asks for a hint. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import { focusTable } from '../../table/keys';

  const { hinting } = getBattleContext();

  /** From the table, Enter carries the hint out; from here it would ask again. */
  function ask(): void {
    focusTable();
    void hinting.ask();
  }
</script>

<button disabled={!hinting.possible} aria-keyshortcuts="H" onclick={ask}>
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
    <path d="M7.5 14c0-2.5-2.5-3.5-2.5-6.5a5 5 0 0 1 10 0c0 3-2.5 4-2.5 6.5zM8 17h4" />
  </svg>
  <span>{t(hinting.waiting ? 'advice-waiting' : 'advice-hint')}</span>
</button>

<style>
  button {
    padding-left: 0.5em;
    box-shadow: inset 0 0 0 1px var(--advised);
  }

  path {
    fill: none;
    stroke: var(--advised);
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @container tools (max-width: 23.5rem) {
    button {
      flex: 1;
      max-width: 4rem;
      padding: 0;
    }

    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
