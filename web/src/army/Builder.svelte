<!-- @component The army builder. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { renamed, wordsOf } from '../shelf/names';
  import Problems from '../ui/Problems.svelte';
  import Actions from './Actions.svelte';
  import Budget from './Budget.svelte';
  import { Drag } from './drag.svelte';
  import { armies, Editor } from './editor.svelte';
  import { Limits } from './limits.svelte';
  import OwnProfiles from './OwnProfiles.svelte';
  import Palette from './Palette.svelte';
  import UnitCard from './UnitCard.svelte';

  let { id, army }: { id: string; army: ArmyDoc } = $props();

  const editor = new Editor(untrack(() => id));
  const drag = new Drag(editor);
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

  function rename(words: string): void {
    editor.change((it) => (it.name = renamed(it.name, words) ?? ''), 'name');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') editor.release();
    const elsewhere = event.target instanceof Element && event.target.closest('input, dialog');
    if (event.code === 'KeyZ' && (event.ctrlKey || event.metaKey) && !elsewhere) editor.undo();
  }
</script>

<svelte:window {onkeydown} />

<main aria-busy={!appraising.current}>
  <Palette {editor} {drag} {appraising} most={limits.scenario?.points} />
  <div class="stack">
    <h1 class="unseen">{t('muster-builder')}</h1>
    <div class="title">
      <input
        type="text"
        aria-label={t('muster-name')}
        placeholder={t('muster-name')}
        bind:value={() => wordsOf(army.name), rename}
      />
      <button
        class="primary"
        disabled={!ready}
        onclick={() => router.go(`/?army=${id}${limits.id && `&scenario=${limits.id}`}`)}
      >
        {t('muster-to-battle')}
      </button>
    </div>
    <Budget {points} {hire} {shooters} units={army.units.length} {limits} />
    <Actions {army} {editor} legal={appraising.legal} scenario={limits.id} />
    {#if armies.unsaved}<p class="bad" role="alert">{t('shelf-unsaved')}</p>{/if}
    <Problems
      problems={unlined([...appraising.problems, ...limits.problems, ...errors, ...unfit])}
    />
    <OwnProfiles {army} {editor} {appraising} />
    <div class="units">
      {#each army.units as unit, index (index)}
        <UnitCard {unit} {index} {editor} {drag} {appraising} />
      {/each}
      <button class="add" onclick={() => editor.change((it) => it.units.push({ front: [] }))}>
        {t('muster-unit-add')}
      </button>
    </div>
  </div>
  {#if drag.carried}
    <div class="carried" style:left="{drag.carried.x}px" style:top="{drag.carried.y}px">
      <Portrait
        look={appraising.profile(drag.carried.key)?.look ?? ''}
        picture={appraising.profile(drag.carried.key)?.picture}
        side="red"
      />
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 23rem minmax(0, 1fr);
    align-items: start;
    gap: 1.2rem;
    max-width: 100rem;
    margin: auto;
    padding: 1rem;
  }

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

  .units {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.7rem;
  }

  .add {
    min-height: 5rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
    background: none;
    font-size: 1.1rem;
  }

  .add:hover {
    background: var(--card);
  }

  .carried {
    position: fixed;
    z-index: 3;
    font-size: 5.5rem;
    line-height: 1;
    translate: -50% -60%;
    pointer-events: none;
  }

  @media (width <= 760px) {
    main {
      display: block;
      padding: 0.75rem 0.75rem 11rem;
    }
  }
</style>
