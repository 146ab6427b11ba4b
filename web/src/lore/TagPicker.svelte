<!-- @component Tags to choose from, and a new one to name. -->
<script lang="ts">
  import type { Glossary, Name } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import Chips from './Chips.svelte';
  import type { LoreDoc } from './scope';
  import TagEditor from './TagEditor.svelte';
  import { tagCalled } from './tags';
  import { t } from './words';

  interface Props {
    glossary: Glossary;
    chosen: string[];
    /** Whether roles are offered too. */
    roles?: boolean;
    onchange: (chosen: string[], made: LoreDoc) => void;
  }

  let { glossary, chosen, roles = false, onchange }: Props = $props();

  let naming = $state(false);
  const offered = $derived([...glossary.tags, ...(roles ? glossary.roles : [])]);

  function add(name: Name): void {
    const [key, made] = tagCalled(name, glossary);
    onchange([...new Set([...chosen, key])], made);
  }
</script>

<Chips
  options={offered.map(([key, name]) => [key, say(name)])}
  {chosen}
  onchange={(keys) => onchange(keys, {})}
>
  <button type="button" class="add" onclick={() => (naming = true)}>
    <span aria-hidden="true">+</span>
    {t('tag-new')}
  </button>
</Chips>
{#if naming}<TagEditor onsave={add} onclose={() => (naming = false)} />{/if}
