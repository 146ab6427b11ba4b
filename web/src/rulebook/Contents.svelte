<!-- @component The book's table of contents. -->
<script lang="ts">
  import type { Book, OwnPage } from '../api/types';
  import { say, t } from '../i18n/language.svelte';

  let { book, own }: { book: Book; own: OwnPage[] } = $props();
</script>

<nav aria-labelledby="contents">
  <h2 id="contents">{t('rulebook-contents')}</h2>
  <ul class="plain">
    <li><a href="#opening">{say(book.opening.title)}</a></li>
    {#each book.chapters as { id, title }, index (id)}
      <li><a href="#{id}"><b>{index + 1}</b> {say(title)}</a></li>
    {/each}
    <li><a href="#profiles">{say(book.profiles.heading.title)}</a></li>
    <li><a href="#abilities">{say(book.lore.heading.title)}</a></li>
    {#each own as { title }, index (index)}
      <li><a class="own" href="#own-{index + 1}">{say(title)}</a></li>
    {/each}
    <li><a href="#questions">{say(book.questions.title)}</a></li>
  </ul>
</nav>

<style>
  h2 {
    margin-bottom: 0.3rem;
    color: var(--dim);
    font-size: 0.75rem;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  ul {
    columns: 10.5rem;
  }

  a {
    display: block;
    padding: 0.3em 0;
    color: inherit;
    font-size: 0.93em;
    text-decoration: none;
    break-inside: avoid;
  }

  .own {
    color: var(--own);
    overflow-wrap: anywhere;
  }

  a:hover {
    text-decoration: underline;
  }

  b {
    margin-right: 0.3em;
    color: var(--heading);
  }
</style>
