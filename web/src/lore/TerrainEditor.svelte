<!-- @component A dialog that edits a kind of terrain, with its sentence. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TerrainAppraisal, TerrainDoc } from '../api/types';
  import { Asking } from '../shelf/asking.svelte';
  import CheckedForm from '../shelf/CheckedForm.svelte';
  import { keyFor } from '../shelf/keys';
  import NameFields from '../shelf/NameFields.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LoreWords from '../ui/LoreWords.svelte';
  import Problems from '../ui/Problems.svelte';
  import AbilityPicker from './AbilityPicker.svelte';
  import Knobs from './Knobs.svelte';
  import Part from './Part.svelte';
  import Patterns from './Patterns.svelte';
  import { TERRAIN } from './patterns';
  import { asRequest, tidied, within, withLore, type LoreDoc, type Scope } from './scope';
  import TerrainLooks from './TerrainLooks.svelte';
  import { t } from './words';

  interface Props {
    /** A new kind has none, and gets one from its name. */
    key?: string | undefined;
    /** What to start from. Without it, patterns are offered. */
    kind?: TerrainDoc | undefined;
    scope: Scope;
    /** Gets a sound kind, among all that was made for it. `onclose` follows. */
    onsave: (key: string, made: LoreDoc) => void;
    onclose: () => void;
  }

  let { key, kind, scope, onsave, onclose }: Props = $props();

  const opened = untrack(() => kind && ({ name: key, ...kind } as TerrainDoc));
  let draft = $state.raw(opened);
  let made = $state.raw<LoreDoc>({});
  const here = $derived(within(scope, made));
  const asking = new Asking<TerrainAppraisal>('terrain', () => ({
    key,
    entry: JSON.stringify(draft ?? {}),
    ...asRequest(here),
  }));
  const appraisal = $derived(asking.answer);
  const problems = $derived([...asking.problems, ...(appraisal?.errors ?? [])]);

  function set(field: keyof TerrainDoc, value: unknown, more: LoreDoc = {}): void {
    [draft, made] = [{ ...draft, [field]: value }, withLore(made, more)];
  }

  function save(): void {
    const taken = appraisal?.glossary.terrain.map((it) => it.described.key) ?? [];
    const keptAs = key ?? keyFor(draft?.name, taken);
    onsave(keptAs, withLore(made, { terrain: { [keptAs]: tidied(draft ?? {}) } }));
    onclose();
  }
</script>

<Dialog title={t(key ? 'ground-edit' : 'ground-new')} unsaved={draft !== opened} {onclose}>
  {#if !appraisal}
    <Problems {problems} />
  {:else if !draft}
    <Patterns patterns={TERRAIN} onpick={(it) => (draft = it?.entry ?? {})} />
  {:else}
    <CheckedForm current={asking.current} {problems} label={t('ground-save')} onsave={save}>
      <NameFields
        label={t('figure-name')}
        name={draft.name}
        borrowed={!key}
        onchange={(it) => set('name', it)}
      />
      <TerrainLooks look={draft.look ?? 'rough'} onchange={(it) => set('look', it)} />
      <Knobs knobs={appraisal.knobs} table={draft} onchange={(it) => (draft = it)} />
      <Part title={t('ground-gives')}>
        <AbilityPicker
          scope={here}
          glossary={appraisal.glossary}
          purpose="given"
          chosen={draft.abilities ?? []}
          onchange={(it, more) => set('abilities', it, more)}
        />
      </Part>
      <Part title={t('lore-text')}>
        <NameFields
          label={t('lore-text-help')}
          name={draft.text}
          long
          onchange={(it) => set('text', it)}
        />
      </Part>
      {#snippet result()}
        {#if problems.length === 0}
          <p class="small" role="status"><LoreWords entry={appraisal.described} /></p>
        {/if}
      {/snippet}
    </CheckedForm>
  {/if}
</Dialog>
