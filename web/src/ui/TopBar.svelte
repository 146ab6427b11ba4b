<!-- @component The bar over every page: the way home, what the page adds, and the language. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addressOf } from '../address';
  import { language, LANGUAGES, t } from '../i18n/language.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<header>
  <a href={addressOf('/')} class="home" aria-label={t('home-link')}>
    <img src="{import.meta.env.BASE_URL}favicon.svg" alt="" width="26" height="26" />
    <span>Brick Conquest</span>
  </a>
  <div class="own">{@render children?.()}</div>
  <div class="languages" role="group" aria-label={t('language')}>
    {#each LANGUAGES as code (code)}
      <button
        lang={code}
        aria-pressed={language.code === code}
        onclick={() => language.choose(code)}
      >
        {code.toUpperCase()}
      </button>
    {/each}
  </div>
</header>

<style>
  header,
  .home,
  .own {
    display: flex;
    align-items: center;
    gap: 0.5rem 1.3rem;
  }

  header {
    min-height: var(--bar-height, 3.3rem);
    padding: 0 1rem;
    background: var(--bar);
  }

  .home {
    gap: 0.5rem;
    color: inherit;
    font-size: 1.15rem;
    font-weight: 800;
    text-decoration: none;
    white-space: nowrap;
  }

  .own {
    flex: 1;
    min-width: 0;
  }

  .languages {
    display: flex;
  }

  button {
    padding: 0.3em 0.4em;
    background: none;
    color: var(--dim);
    font-weight: 500;
  }

  button[aria-pressed='true'] {
    box-shadow: none;
    color: var(--ink);
    font-weight: 800;
  }

  @media (max-width: 1100px) {
    header,
    .own {
      gap: 0.6rem;
    }

    header {
      padding: 0 0.5rem;
    }

    header:has(.own > :global(*)) span {
      display: none;
    }
  }

  @media (max-width: 400px) {
    header,
    .own {
      gap: 0.35rem;
    }

    .own > :global(.button) {
      padding-inline: 0.5em;
      font-size: 0.87rem;
    }
  }

  /* A battle's bar may be much narrower than the screen. */
  @container bar (max-width: 440px) {
    header,
    .own {
      gap: 0.35rem;
    }

    button[aria-pressed='true'] {
      display: none;
    }
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
