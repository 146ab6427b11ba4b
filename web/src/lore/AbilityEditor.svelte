<!-- @component A dialog that puts an ability together, with its sentence and a worked example. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AbilityAppraisal, AbilityDoc, Purpose } from '../api/types';
  import { Asking } from '../shelf/asking.svelte';
  import CheckedForm from '../shelf/CheckedForm.svelte';
  import { keyFor } from '../shelf/keys';
  import NameFields from '../shelf/NameFields.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LoreWords from '../ui/LoreWords.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import Conditions from './Conditions.svelte';
  import DeedFields from './DeedFields.svelte';
  import Effects from './Effects.svelte';
  import Part from './Part.svelte';
  import Patterns from './Patterns.svelte';
  import { ABILITIES, type Pattern } from './patterns';
  import { asRequest, tidied, within, withLore, type LoreDoc, type Scope } from './scope';
  import { tagCalled } from './tags';
  import { t } from './words';
  import WorkedExample from './WorkedExample.svelte';

  interface Props {
    /** A new ability has none, and gets one from its name. */
    key?: string | undefined;
    /** What to start from. Without it, patterns are offered. */
    ability?: AbilityDoc | undefined;
    purpose?: Purpose;
    scope: Scope;
    /** Gets a sound ability, among all that was made for it. `onclose` follows. */
    onsave: (key: string, made: LoreDoc) => void;
    onclose: () => void;
  }

  let { key, ability, purpose = 'own', scope, onsave, onclose }: Props = $props();

  const opened = untrack(() => ability && ({ name: key, ...ability } as AbilityDoc));
  let draft = $state.raw(opened);
  let made = $state.raw<LoreDoc>({});
  const here = $derived(within(scope, made));
  const asking = new Asking<AbilityAppraisal>('ability', () => ({
    key,
    entry: JSON.stringify(draft ?? {}),
    purpose,
    ...asRequest(here),
  }));
  const appraisal = $derived(asking.answer);
  // The game's words are for a file, and name its keys.
  const problems = $derived(
    [...asking.problems, ...(appraisal?.errors ?? [])].map((it) => {
      const words =
        it.code === 'key-needed' && !!draft?.covers === !!draft?.within && t('ability-needs-grant');
      return words ? { ...it, message: { en: words, ru: words } } : it;
    }),
  );

  function set(field: keyof AbilityDoc, value: unknown, more: LoreDoc = {}): void {
    [draft, made] = [{ ...draft, [field]: value }, withLore(made, more)];
  }

  function begin(pattern?: Pattern<AbilityDoc>): void {
    draft = pattern?.entry ?? {};
    if (!pattern?.foe || !appraisal) return;
    const [tag, named] = tagCalled(pattern.foe, appraisal.glossary);
    set('when', { foe: [tag], ...draft.when }, named);
  }

  function cover(covers: string): void {
    set('within', covers ? (draft?.within ?? 6) : undefined);
    set('covers', covers || undefined);
  }

  function save(): void {
    const taken = appraisal?.glossary.abilities.map((it) => it.described.key) ?? [];
    const keptAs = key ?? keyFor(draft?.name, taken);
    onsave(keptAs, withLore(made, { abilities: { [keptAs]: tidied(draft ?? {}) } }));
    onclose();
  }
</script>

<Dialog title={t(key ? 'ability-edit' : 'ability-new')} unsaved={draft !== opened} {onclose}>
  {#if !appraisal}
    <Problems {problems} />
  {:else if !draft}
    <Patterns patterns={ABILITIES.filter((it) => !it.unless?.includes(purpose))} onpick={begin} />
  {:else}
    {const { menus, glossary } = $derived(appraisal)}
    <CheckedForm current={asking.current} {problems} label={t('ability-save')} onsave={save}>
      <NameFields
        label={t('figure-name')}
        name={draft.name}
        borrowed={!key}
        onchange={(it) => set('name', it)}
      />
      {#if menus.covers || draft.covers}
        <div class="whom">
          <label class="field">
            <span class="dim small">{t('ability-whom')}</span>
            <select bind:value={() => draft?.covers ?? '', cover}>
              <option value="">{t('ability-owner')}</option>
              <option value="friends">{t('ability-friends')}</option>
              <option value="enemies">{t('ability-enemies')}</option>
            </select>
          </label>
          {#if draft.covers ?? draft.within}
            <NumberField
              label={t('ability-within')}
              value={draft.within}
              required={!!draft.covers}
              step="any"
              onchange={(it) => set('within', it)}
            />
          {/if}
        </div>
      {/if}
      <Part title={t('ability-gives')}>
        <Effects
          gives={draft.gives ?? {}}
          effects={menus.effects}
          onchange={(it) => set('gives', it)}
        />
      </Part>
      <Part title={t('ability-deed')}>
        <DeedFields
          deed={draft.deed}
          {appraisal}
          scope={here}
          onchange={(it, more) => set('deed', it, more)}
        />
      </Part>
      <Part title={t('ability-when')}>
        <Conditions
          when={draft.when ?? {}}
          fitting={menus.conditions}
          {glossary}
          onchange={(it, more) => set('when', it, more)}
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
          <WorkedExample lines={appraisal.worked} />
        {/if}
      {/snippet}
    </CheckedForm>
  {/if}
</Dialog>

<style>
  .whom {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
  }

  .field {
    flex: 3 1 9rem;
  }
</style>
