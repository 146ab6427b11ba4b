<!-- @component A dialog that edits one profile, with his look and a suggested cost. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Appraisal, Role } from '../api/types';
  import { say, t } from '../i18n/language.svelte';
  import { activeRules } from '../shelf/active-rules.svelte';
  import { Asking } from '../shelf/asking.svelte';
  import type { ProfileDoc } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { renamed, wordsOf } from '../shelf/names';
  import { copyOf } from '../shelf/shelf.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import CommandFields from './CommandFields.svelte';
  import { NUMBERS, SWITCHES } from './fields';
  import { freshKey } from './keys';
  import LookPicker from './LookPicker.svelte';

  interface Props {
    /** His key among the profiles; a new profile has none, and gets one from his name. */
    key?: string | undefined;
    /** What to start from. */
    profile?: ProfileDoc | undefined;
    /** The keys that a new profile must not take. */
    taken?: string[];
    /** The text of the ruleset that he belongs under; by default, the one in use. */
    rules?: string | null;
    /** Gets a sound profile. `onclose` follows. */
    onsave: (key: string, profile: ProfileDoc) => void;
    onclose: () => void;
  }

  let { key, profile, taken = [], rules = activeRules.text, onsave, onclose }: Props = $props();

  const opened = untrack(() => ({ name: key, ...profile }) as ProfileDoc);
  let draft = $state.raw(opened);
  let submitted = $state(false);
  const keptAs = $derived(key ?? freshKey(wordsOf(draft.name), taken));
  const asking = new Asking<Appraisal>('profile', () => ({
    key: keptAs,
    profile: JSON.stringify(draft),
    rules,
  }));
  const appraisal = $derived(asking.answer);
  const problems = $derived(unlined([...asking.problems, ...(appraisal?.errors ?? [])]));

  function set(field: keyof ProfileDoc, value: unknown): void {
    draft = { ...draft, [field]: value };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    submitted = true;
  }

  // Enter may come before the answer to the last keystroke.
  $effect(() => {
    if (!submitted || !asking.current) return;
    submitted = false;
    if (problems.length > 0) return;
    untrack(() => {
      onsave(keptAs, copyOf(draft));
      onclose();
    });
  });
</script>

<Dialog title={t(key ? 'figure-edit' : 'figure-new')} unsaved={draft !== opened} {onclose}>
  <form class="stack" onsubmit={submit}>
    <div class="fields naming">
      <label>
        <span class="dim small">{t('figure-name')}</span>
        <input
          type="text"
          required
          bind:value={() => wordsOf(draft.name), (words) => set('name', renamed(draft.name, words))}
        />
      </label>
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
    </div>
    <LookPicker look={draft.look ?? appraisal?.view?.look} onchange={(it) => set('look', it)} />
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
    <CommandFields
      command={draft.command}
      isCommander={appraisal?.view?.stats.role === 'commander' && !appraisal.view.ability}
      skills={appraisal?.skills ?? []}
      onchange={(command) => set('command', command)}
    />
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
    <div class="result">
      {#if appraisal?.view && draft.name}<ProfileLine profile={appraisal.view} side="red" />{/if}
      <Problems {problems} />
    </div>
    <button class="primary">{t('figure-save')}</button>
  </form>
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

  .naming {
    grid-template-columns: 3fr 2fr;
    align-items: stretch;
  }

  .wide {
    grid-column: span 2;
  }

  .result {
    min-height: 2.8rem;
  }
</style>
