<!-- @component A dialog that edits one profile, with his look and a suggested cost. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { BASE_RADIUS } from '../api/stands';
  import type { Appraisal, Picture, Role } from '../api/types';
  import { getAlbum, setAlbum } from '../art/album';
  import { say } from '../i18n/language.svelte';
  import Part from '../lore/Part.svelte';
  import { asRequest, within, withLore, type LoreDoc, type Scope } from '../lore/scope';
  import { t } from '../lore/words';
  import { Asking } from '../shelf/asking.svelte';
  import CheckedForm from '../shelf/CheckedForm.svelte';
  import type { ProfileDoc } from '../shelf/docs';
  import { fileKeyFor, keyFor } from '../shelf/keys';
  import NameFields from '../shelf/NameFields.svelte';
  import { copyOf } from '../shelf/shelf.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import CommandFields from './CommandFields.svelte';
  import { NUMBERS, SWITCHES } from './fields';
  import LookPicker from './LookPicker.svelte';
  import PortraitField from './PortraitField.svelte';
  import Traits from './Traits.svelte';

  interface Props {
    /** His key among the profiles; a new profile has none, and gets one from his name. */
    key?: string | undefined;
    /** What to start from. */
    profile?: ProfileDoc | undefined;
    /** The keys that a new profile must not take. */
    taken?: string[];
    scope: Scope;
    /** Gets a sound profile, and the abilities and tags that were made for him. `onclose` follows. */
    onsave: (key: string, profile: ProfileDoc, made: LoreDoc) => void;
    onclose: () => void;
  }

  let { key, profile, taken = [], scope, onsave, onclose }: Props = $props();

  const opened = untrack(() => ({ name: key, ...profile }) as ProfileDoc);
  let draft = $state.raw(opened);
  let made = $state.raw<LoreDoc>({});
  const here = $derived(within(scope, made));
  const keptAs = $derived(key ?? keyFor(draft.name, taken));
  const asking = new Asking<Appraisal>('profile', () => ({
    key: keptAs,
    profile: JSON.stringify(draft),
    ...asRequest(here),
  }));
  const appraisal = $derived(asking.answer);
  const problems = $derived([...asking.problems, ...(appraisal?.errors ?? [])]);

  const album = getAlbum();
  /** A new portrait, which the edition gets only if the profile is saved. */
  let photo = $state.raw<[name: string, picture: Picture]>();
  let cropping = $state(false);
  const pictures = $derived({ ...album.pictures(), ...(photo && { [photo[0]]: photo[1] }) });
  setAlbum({ pictures: () => pictures });

  function takePhoto(picture: Picture): void {
    photo = [fileKeyFor(keptAs, Object.keys(album.pictures())), picture];
    set('picture', photo[0]);
  }

  function set(field: keyof ProfileDoc, value: unknown, more: LoreDoc = {}): void {
    [draft, made] = [{ ...draft, [field]: value }, withLore(made, more)];
  }

  function save(): void {
    if (photo && draft.picture === photo[0]) album.keep?.(...photo);
    onsave(keptAs, copyOf(draft), made);
    onclose();
  }
</script>

<Dialog
  title={t(key ? 'figure-edit' : 'figure-new')}
  unsaved={draft !== opened || cropping}
  {onclose}
>
  <CheckedForm
    current={asking.current && !cropping}
    {problems}
    label={t('figure-save')}
    onsave={save}
  >
    <NameFields label={t('figure-name')} name={draft.name} onchange={(it) => set('name', it)} />
    <div class="fields kind">
      {#if appraisal}
        <label>
          <span class="dim small">{t('figure-role')}</span>
          <select
            bind:value={() => draft.role ?? appraisal.plain.role, (role: Role) => set('role', role)}
          >
            {#each appraisal.roles as [role, words] (role)}
              <option value={role}>{say(words)}</option>
            {/each}
          </select>
        </label>
      {/if}
      <NumberField
        label={t('figure-base')}
        value={draft.base}
        usual={appraisal?.plain.base}
        step="any"
        onchange={(base) => set('base', base)}
      />
    </div>
    {#if (draft.base ?? 0) > 2 * BASE_RADIUS}<p class="dim small">{t('figure-large-help')}</p>{/if}
    <PortraitField
      name={draft.picture}
      bind:cropping
      onchange={(it) => set('picture', it)}
      onphoto={takePhoto}
    />
    <LookPicker look={draft.look ?? appraisal?.view?.look} onchange={(it) => set('look', it)} />
    {#if appraisal}<Traits {draft} {appraisal} scope={here} onchange={set} />{/if}
    <Part title={t('figure-numbers')}>
      <div class="fields">
        {#each NUMBERS as { key: field, holds } (field)}
          <NumberField
            label={t(`figure-${field}`)}
            value={draft[field]}
            usual={appraisal?.plain[field]}
            step={holds === 'whole' ? 1 : 'any'}
            onchange={(value) => set(field, value)}
          />
        {/each}
        <NumberField
          label={t('figure-range')}
          value={draft.shot?.range}
          step="any"
          onchange={(range) => set('shot', range === undefined ? range : { ...draft.shot, range })}
        />
        {#if draft.shot}
          <NumberField
            label={t('figure-shot-attack')}
            value={draft.shot.attack}
            usual={0}
            onchange={(attack) => set('shot', { ...draft.shot, attack })}
          />
        {/if}
      </div>
    </Part>
    {#each SWITCHES as { key: field } (field)}
      <label class="row">
        <input
          type="checkbox"
          checked={draft[field] ?? appraisal?.plain[field]}
          onchange={(event) => set(field, event.currentTarget.checked)}
        />
        {t(`figure-${field}`)}
      </label>
    {/each}
    {#if appraisal}
      <CommandFields
        command={draft.command}
        isCommander={appraisal.view?.stats.role === 'commander' && !appraisal.view.ability}
        scope={here}
        glossary={appraisal.glossary}
        onchange={(command, more) => set('command', command, more)}
      />
    {/if}
    <div class="fields">
      <NumberField
        label={t('figure-points')}
        value={draft.points}
        usual={appraisal?.view?.stats.points}
        onchange={(points) => set('points', points)}
      />
      {#if appraisal?.suggested}
        <button type="button" class="wide" onclick={() => set('points', appraisal.suggested)}>
          {t('figure-suggested', { points: appraisal.suggested })}
        </button>
      {/if}
    </div>
    {#snippet result()}
      {#if appraisal?.view && draft.name}<ProfileLine profile={appraisal.view} side="red" />{/if}
    {/snippet}
  </CheckedForm>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(6.2rem, 30%), 1fr));
    align-items: end;
    gap: 0.5rem;
  }

  .fields label {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.1rem;
  }

  .kind {
    grid-template-columns: 3fr 2fr;
    align-items: stretch;
  }

  .kind :global(.number) {
    grid-template-rows: auto 1fr;
  }

  .wide {
    grid-column: span 2;
  }
</style>
