<!-- @component Pages that the game has laid out, the same that its commands write, ready for the printer. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { Paper, Press, Printout } from '../api/types';
  import { language, t } from '../i18n/language.svelte';
  import { recall, remember } from '../storage/memory';
  import MeasurePicker from '../ui/MeasurePicker.svelte';
  import Problems from '../ui/Problems.svelte';
  import { Asking } from './asking.svelte';
  import { unlined } from './files';

  interface Props {
    title: string;
    /** The tool that makes them, and its request for a given paper, language and measure. */
    path: string;
    request: (press: Press) => unknown;
    /** What goes between the title and the pages, on screen only. */
    children: Snippet;
  }

  let { title, path, request, children }: Props = $props();

  /** In pixels, with its margins. */
  const SHEET_WIDTH = 790;

  const usual = /-(US|CA|MX)\b/.test(navigator.language) ? 'letter' : 'a4';
  let paper = $state<Paper>((recall('paper') ?? usual) === 'letter' ? 'letter' : 'a4');
  let width = $state(SHEET_WIDTH);

  const asking = new Asking<Printout>(
    untrack(() => path),
    () => request({ paper, lang: language.code, lengths: language.lengths }),
  );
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
      <h1 class="grow">{title}</h1>
      <MeasurePicker />
      <label class="row">
        <span class="dim">{t('muster-paper')}</span>
        <select bind:value={() => paper, (it) => void remember('paper', (paper = it))}>
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
      </label>
      <button class="primary" disabled={!printout || !asking.current} onclick={() => print()}>
        {t('muster-print')}
      </button>
    </div>
    {@render children()}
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
    flex-basis: 17rem;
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
