<!-- @component When an ability holds. -->
<script lang="ts">
  import type { Glossary, WhenDoc } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import AddMenu from './AddMenu.svelte';
  import Chips from './Chips.svelte';
  import Removable from './Removable.svelte';
  import type { LoreDoc } from './scope';
  import TagPicker from './TagPicker.svelte';
  import { t } from './words';

  interface Props {
    when: WhenDoc;
    /** The keys that fit. */
    fitting: string[];
    glossary: Glossary;
    onchange: (when: WhenDoc, made?: LoreDoc) => void;
  }

  let { when, fitting, glossary, onchange }: Props = $props();

  const WORDS: Record<string, string[]> = {
    arc: ['front', 'flank', 'rear'],
    blow: ['strike', 'shot', 'deed'],
    rank: ['front', 'rear', 'none'],
    charged: ['true', 'false'],
    wounded: ['true', 'false'],
  };

  const asked = $derived(
    Object.entries(when as Record<string, string[] | boolean | undefined>).flatMap(
      ([key, value]) => (value === undefined ? [] : [{ key, value }]),
    ),
  );
  const unasked = $derived(fitting.filter((key) => asked.every((it) => it.key !== key)));

  function optionsOf(key: string): [string, string][] {
    const words = WORDS[key]?.map((it): [string, string] => [it, t(`condition-${key}-${it}`)]);
    return words ?? glossary.terrain.map(({ described }) => [described.key, say(described.name)]);
  }

  function set(key: string, value: unknown, made?: LoreDoc): void {
    onchange({ ...when, [key]: value }, made);
  }
</script>

{#each asked as { key, value } (key)}
  <Removable name={t(`condition-${key}`)} onremove={() => set(key, undefined)}>
    {#if typeof value === 'boolean'}
      <Chips options={optionsOf(key)} chosen={[`${value}`]} onchange={() => set(key, !value)} />
    {:else}
      <p class="small">{t(`condition-${key}`)}</p>
      {#if key === 'foe' || key === 'is'}
        <TagPicker {glossary} chosen={value} roles onchange={(it, made) => set(key, it, made)} />
      {:else}
        <Chips options={optionsOf(key)} chosen={value} onchange={(it) => set(key, it)} />
      {/if}
    {/if}
  </Removable>
{:else}
  <p class="dim small">{t('ability-always')}</p>
{/each}
<AddMenu
  label={t('ability-add-condition')}
  options={unasked.map((key) => [key, t(`condition-${key}`)])}
  note={fitting.includes('arc') ? '' : t('ability-fewer-conditions')}
  onpick={(key) => set(key, WORDS[key]?.includes('true') ? true : [])}
/>
