<!-- @component Chooses a number or a switch: first its part of the rules, its profile or its ability. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { PARTS, type Knob } from '../knobs';
  import Pick from './Pick.svelte';

  let { knobs, key, onpick }: { knobs: Knob[]; key: string; onpick: (knob: Knob) => void } =
    $props();

  const group = $derived(knobs.find((it) => it.key === key)?.group ?? '');
  const firsts = $derived(knobs.filter((it, index) => it.group !== knobs[index - 1]?.group));

  function pick(found: Knob | undefined): void {
    if (found) onpick(found);
  }
</script>

<label class="field">
  <span class="dim small">{t('lab-part')}</span>
  <select required bind:value={() => group, (to) => pick(firsts.find((it) => it.group === to))}>
    {#each PARTS.filter((part) => firsts.some((it) => it.part === part)) as part (part)}
      <optgroup label={t(part)}>
        {#each firsts.filter((it) => it.part === part) as it (it.group)}
          <option value={it.group}>{it.heading}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</label>
<Pick
  label={t('lab-knob')}
  choices={knobs.filter((it) => it.group === group).map((it) => ({ id: it.key, name: it.label }))}
  bind:id={() => key, (to) => pick(knobs.find((it) => it.key === to))}
/>
