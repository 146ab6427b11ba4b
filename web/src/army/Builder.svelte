<!-- @component The army builder. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import { errand } from '../setup/errand.svelte';
  import { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { renamed, wordsOf } from '../shelf/names';
  import Problems from '../ui/Problems.svelte';
  import Actions from './Actions.svelte';
  import Budget from './Budget.svelte';
  import { armies, Editor } from './editor.svelte';
  import { Limits } from './limits.svelte';
  import Mustering from './Mustering.svelte';
  import OwnProfiles from './OwnProfiles.svelte';

  let { id, army }: { id: string; army: ArmyDoc } = $props();

  /** The prop changes with the address, a moment before this is gone. */
  const own = untrack(() => id);
  const editor = new Editor({ get: () => armies.get(own), save: (it) => armies.save(own, it) });
  const limits = new Limits();
  const appraising = new Appraising(() => army, { scenario: () => limits.scenario });
  const {
    errors = [],
    unfit = [],
    points = 0,
    hire = 0,
    shooters = 0,
  } = $derived({ ...appraising.answer });
  const ready = $derived(appraising.legal && unfit.length === 0);

  function field(): void {
    const { to } = errand;
    errand.to = undefined;
    router.go(
      to ? `${to.path}?army=${id}` : `/?army=${id}${limits.id && `&scenario=${limits.id}`}`,
    );
  }

  function rename(words: string): void {
    editor.change((it) => (it.name = renamed(it.name, words) ?? ''), 'name');
  }
</script>

<Mustering {army} {editor} {appraising} most={limits.scenario?.points}>
  <h1 class="unseen">{t('muster-builder')}</h1>
  <div class="title">
    <input
      type="text"
      aria-label={t('muster-name')}
      placeholder={t('muster-name')}
      bind:value={() => wordsOf(army.name), rename}
    />
    <button class="primary" disabled={!ready} onclick={field}>
      {t(errand.to ? 'muster-to-event' : 'muster-to-battle')}
    </button>
  </div>
  <Budget {points} {hire} {shooters} units={army.units.length} {limits} />
  <Actions id={own} {army} {editor} legal={appraising.legal} scenario={limits.id} />
  {#if armies.unsaved}<p class="bad" role="alert">{t('shelf-unsaved')}</p>{/if}
  <Problems problems={unlined([...appraising.problems, ...limits.problems, ...errors, ...unfit])} />
  <OwnProfiles {army} {editor} {appraising} />
</Mustering>

<style>
  .title {
    display: flex;
    gap: 0.6rem;
  }

  .title input {
    flex: 1;
    width: 0;
    font-size: clamp(1.2rem, 3vw, 1.8rem);
    font-weight: 900;
  }

  .primary {
    padding-inline: clamp(0.8rem, 2vw, 1.6rem);
    font-size: 1.1rem;
  }
</style>
