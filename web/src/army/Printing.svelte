<!-- @component An army's pages, the same that `army print` writes, ready for the printer. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Paper, Printout } from '../api/types';
  import { language, t } from '../i18n/language.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { Asking } from '../shelf/asking.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { recall, remember } from '../storage/memory';
  import Problems from '../ui/Problems.svelte';

  let { army }: { army: ArmyDoc } = $props();

  /** In pixels, with its margins. */
  const SHEET_WIDTH = 790;

  const usual = /-(US|CA|MX)\b/.test(navigator.language) ? 'letter' : 'a4';
  let paper = $state<Paper>((recall('paper') ?? usual) === 'letter' ? 'letter' : 'a4');
  let width = $state(SHEET_WIDTH);

  const asking = new Asking<Printout>('army/print', () => ({
    army: JSON.stringify(army),
    rules: activeEdition.rules,
    pictures: activeEdition.current.contents.pictures,
    paper,
    lang: language.code,
  }));
  const printout = $derived(asking.problems.length === 0 ? asking.answer : null);

  /** A shadow root keeps our theme out. The game has escaped every word of the body. */
  function show({ style, body }: Printout): Attachment {
    return (host) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(style);
      const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
      root.innerHTML = body;
      // `@page` counts only in the document itself.
      root.adoptedStyleSheets = document.adoptedStyleSheets = [sheet];
      return () => (document.adoptedStyleSheets = []);
    };
  }
</script>

<main aria-busy={!asking.current}>
  <div class="controls stack" bind:clientWidth={width}>
    <div class="row">
      <h1 class="grow">{t('muster-print-title')}</h1>
      <label class="row">
        <span class="dim">{t('muster-paper')}</span>
        <select bind:value={() => paper, (it) => void remember('paper', (paper = it))}>
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
      </label>
      <button class="primary" disabled={!printout} onclick={() => print()}>
        {t('muster-print')}
      </button>
    </div>
    <p class="dim small">{t('muster-print-note')}</p>
    <Problems problems={unlined(asking.problems)} />
  </div>
  {#if printout}
    <div
      class="pages"
      style:--fit={Math.min(1, width / SHEET_WIDTH)}
      {@attach show(printout)}
    ></div>
  {/if}
</main>

<style>
  .controls {
    max-width: 790px;
    margin: auto;
    padding: 1rem 0.5rem;
  }

  h1 {
    font-size: 1.4rem;
  }

  @media screen {
    .pages {
      zoom: var(--fit);
    }
  }

  @media print {
    .controls {
      display: none;
    }
  }
</style>
