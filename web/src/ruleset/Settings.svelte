<!-- @component Every number and switch, a card to each table of the file. -->
<script lang="ts">
  import type { RulesetReview, Setting } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import type { Editing } from './editing.svelte';
  import SettingRow from './SettingRow.svelte';

  let { editing, review }: { editing: Editing; review: RulesetReview } = $props();

  const sections = $derived(
    review.settings.filter((it, index, all) => it.section !== all[index - 1]?.section),
  );

  /** A refusal of a value starts with its key. */
  function faultsOf({ section, key }: Setting) {
    return review.errors.filter(({ message }) => message.en.startsWith(`${section}.${key} `));
  }
</script>

<div class="sections" id="settings">
  {#each sections as { section, heading } (section)}
    <section class="card">
      <h2>{say(heading)}</h2>
      {#each review.settings.filter((it) => it.section === section) as setting (setting.key)}
        <SettingRow
          {setting}
          value={editing.settingAt(section, setting.key)}
          faults={faultsOf(setting)}
          onchange={(value) => editing.set(section, setting.key, value)}
        />
      {/each}
    </section>
  {/each}
</div>

<style>
  .sections {
    columns: 24rem;
    column-gap: 0.8rem;
  }

  section {
    margin-bottom: 0.8rem;
    break-inside: avoid;
  }

  h2 {
    margin-bottom: 0.3rem;
  }
</style>
