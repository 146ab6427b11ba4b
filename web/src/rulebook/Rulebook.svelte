<!-- @component The whole book, dark on paper both on screen and in print. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Rulebook } from '../api/types';
  import { setAlbum } from '../art/album';
  import { language, say, t } from '../i18n/language.svelte';
  import Contents from './Contents.svelte';
  import Diagram from './Diagram.svelte';
  import LoreEntries from './LoreEntries.svelte';
  import Markup from './Markup.svelte';
  import Opening from './Opening.svelte';
  import Profiles from './Profiles.svelte';
  import { anchorOf } from './links';
  import Prose from './Prose.svelte';
  import RuleEntry from './RuleEntry.svelte';

  /** `whose` says where the numbers are from, unless they are the default ones. */
  let { rulebook, whose }: { rulebook: Rulebook; whose: string | null } = $props();

  const { book, diagrams, edition } = $derived(rulebook);
  setAlbum({ pictures: () => edition?.pictures ?? {} });
  const rulings = $derived(
    book.chapters
      .flatMap(({ articles }) => articles.filter(({ question }) => question))
      .sort((a, b) => a.rule.localeCompare(b.rule, 'en', { numeric: true })),
  );

  // The browser looked for the anchor before the book had arrived.
  onMount(() => {
    if (location.hash) location.replace(location.hash);
  });
</script>

<main>
  <header class="stack">
    <h1>{say(book.preface.title)}</h1>
    <p class="dim">{say(book.preface.text)}</p>
    {#if whose}<p><b>{whose}</b></p>{/if}
  </header>
  <div class="contents"><Contents {book} own={edition?.chapters ?? []} /></div>
  <div class="text">
    <section id="opening">
      <h2>{say(book.opening.title)}</h2>
      <Opening text={say(book.opening.text)} />
    </section>
    {#each book.chapters as { id, title, articles }, index (id)}
      <section {id}>
        <h2><span>{index + 1}</span> {say(title)}</h2>
        {#each articles as article (article.rule)}
          <RuleEntry {article} />
          {#each diagrams.filter(({ rules }) => rules[0] === article.rule) as diagram (diagram.id)}
            <Diagram {diagram} />
          {/each}
        {/each}
      </section>
    {/each}
    <section id="profiles">
      <h2>{say(book.profiles.heading.title)}</h2>
      <Prose text={say(book.profiles.heading.text)} />
      <Profiles table={book.profiles} />
    </section>
    <section id="abilities">
      <h2>{say(book.lore.heading.title)}</h2>
      <Prose text={say(book.lore.heading.text)} />
      <LoreEntries lists={book.lore.lists} />
    </section>
    {#each edition?.chapters ?? [] as chapter, index (index)}
      <section id="own-{index + 1}" class="own">
        <h2>{say(chapter.title)}</h2>
        <p class="dim small">
          {t('rulebook-own', { name: say(edition?.name) || t('shelf-unnamed') })}
        </p>
        <Markup pieces={chapter[language.code]} />
      </section>
    {/each}
    <section id="questions">
      <h2>{say(book.questions.title)}</h2>
      <Prose text={say(book.questions.text)} />
      <ul class="plain">
        {#each rulings as { rule, question } (rule)}
          <li><a href="#{anchorOf(rule)}">{rule}</a> {say(question ?? undefined)}</li>
        {/each}
      </ul>
    </section>
    <footer class="small dim">
      <a href={book.source} rel="noreferrer">{say(book.credit.title)}</a>.
      {say(book.credit.text)}
    </footer>
  </div>
</main>

<style>
  main {
    --paper: #fdfaf1;
    --ink: #24201a;
    --dim: #5b5346;
    --line: #dcd2bb;
    --gold: #17549e;
    --heading: #a82218;
    --author: #7d5600;
    --ruling: #0f665a;
    --house: #48556b;
    --own: #6b3fa0;

    display: grid;
    grid-template: 'contents head' auto 'contents text' 1fr / 13rem minmax(0, 1fr);
    gap: 0 3rem;
    max-width: 68rem;
    margin: 1.5rem auto;
    padding: 3rem;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    color-scheme: light;
    font-size: 1.04rem;
    font-variant-numeric: normal;
    line-height: 1.5;
    print-color-adjust: exact;
  }

  main :global(:focus-visible) {
    outline-color: var(--ink);
  }

  main :global([id]) {
    scroll-margin-top: 1.2rem;
  }

  header {
    grid-area: head;
  }

  h1 {
    font-size: clamp(1.9rem, 5vw, 2.8rem);
    font-weight: 900;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }

  .contents {
    position: sticky;
    top: 1.5rem;
    grid-area: contents;
    align-self: start;
  }

  .text {
    grid-area: text;
  }

  section {
    margin: 2.6em 0;
  }

  section > :global(* + *) {
    margin-top: 1.1em;
  }

  section > :global(figure) {
    max-width: 36rem;
    margin: 1.3em auto;
    break-before: avoid;
  }

  h2 {
    padding-bottom: 0.2em;
    border-bottom: 2px solid var(--ink);
    font-size: 1.6em;
    font-weight: 800;
    line-height: 1.2;
    break-after: avoid;
  }

  .own {
    padding-left: 1rem;
    border-left: 4px solid var(--own);
  }

  .own h2 {
    border-color: var(--own);
    overflow-wrap: anywhere;
  }

  h2 span {
    margin-right: 0.2em;
    color: var(--heading);
  }

  li {
    display: grid;
    grid-template-columns: 2.8em 1fr;
    padding: 0.35em 0;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }

  li a {
    color: var(--ruling);
    font-weight: 700;
  }

  @media (max-width: 860px), print {
    main {
      display: block;
      margin: 0;
      padding: 1.5rem 0.9rem;
      border-radius: 0;
    }

    .contents {
      position: static;
      margin-top: 1.5rem;
    }
  }

  @media print {
    :global(:root:has(#opening)) {
      background: #fff;
      color-scheme: light;
    }

    main {
      --paper: #fff;

      padding: 0;
      font-size: 10pt;
      line-height: 1.35;
    }

    section {
      margin: 1.8em 0;
    }

    section > :global(figure) {
      max-width: 11.5cm;
    }

    #profiles {
      break-inside: avoid;
    }

    footer a::after {
      content: ' (' attr(href) ')';
      overflow-wrap: anywhere;
    }
  }

  @page {
    margin: 16mm;
  }
</style>
