<!-- @component The first step of a new entry: a blank one, or a ready pattern to change. -->
<script lang="ts" generics="T">
  import { say } from '../i18n/language.svelte';
  import type { Pattern } from './patterns';
  import { t } from './words';

  let { patterns, onpick }: { patterns: Pattern<T>[]; onpick: (it?: Pattern<T>) => void } =
    $props();
</script>

<p class="dim small">{t('pattern-help')}</p>
<div>
  <button type="button" class="blank" onclick={() => onpick()}>
    {t('pattern-blank')} <small class="dim">{t('pattern-blank-about')}</small>
  </button>
  {#each patterns as pattern (pattern.id)}
    <button type="button" onclick={() => onpick(pattern)}>
      {say(pattern.entry.name)} <small class="dim">{t(`pattern-${pattern.id}`)}</small>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }

  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.15rem;
    padding: 0.55rem 0.7rem;
    text-align: left;
  }

  .blank {
    grid-column: 1 / -1;
  }

  small {
    font-weight: 400;
  }
</style>
