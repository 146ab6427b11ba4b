<!-- @component A profile's abilities and tags. -->
<script lang="ts">
  import type { Appraisal } from '../api/types';
  import AbilityPicker from '../lore/AbilityPicker.svelte';
  import Part from '../lore/Part.svelte';
  import type { LoreDoc, Scope } from '../lore/scope';
  import TagPicker from '../lore/TagPicker.svelte';
  import { t } from '../lore/words';
  import type { ProfileDoc } from '../shelf/docs';

  interface Props {
    draft: ProfileDoc;
    appraisal: Appraisal;
    scope: Scope;
    onchange: (field: keyof ProfileDoc, value: unknown, made: LoreDoc) => void;
  }

  let { draft, appraisal, scope, onchange }: Props = $props();

  const { plain, glossary } = $derived(appraisal);

  /** A list that is left out is the plain warrior's. */
  const setList = (field: 'abilities' | 'tags') => (keys: string[], made: LoreDoc) =>
    onchange(field, keys.length + plain[field].length > 0 ? keys : undefined, made);
</script>

<Part title={t('lore-abilities')}>
  <AbilityPicker
    {scope}
    {glossary}
    purpose="own"
    chosen={draft.abilities ?? plain.abilities}
    onchange={setList('abilities')}
  />
</Part>
<Part title={t('lore-tags')}>
  <TagPicker {glossary} chosen={draft.tags ?? plain.tags} onchange={setList('tags')} />
</Part>
