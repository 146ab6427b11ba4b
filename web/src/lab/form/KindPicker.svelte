<!-- @component Which kind of study, and what that kind is for. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { KINDS, type Question } from '../question';

  let { kind = $bindable() }: { kind: Question['kind'] } = $props();
</script>

<fieldset aria-label={t('lab-kind')}>
  {#each KINDS as it (it)}
    <label class="button">
      <input type="radio" name="kind" value={it} bind:group={kind} />
      {t(`lab-kind-${it}`)}
    </label>
  {/each}
</fieldset>
<p class="dim">{t(`lab-kind-${kind}-about`)}</p>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.4rem;
  }

  label {
    position: relative;
    padding: 0.5em 0.4em;
    font-size: 0.93rem;
    text-align: center;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  input:checked {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  label:has(:checked) {
    color: var(--gold);
  }

  @media (forced-colors: active) {
    input:checked {
      border: 2px solid;
    }
  }
</style>
