<!-- @component The profiles to build with: a column beside the units, or a strip under a thumb. -->
<script lang="ts">
  import { BASE_RADIUS } from '../api/stands';
  import type { ProfileView } from '../api/types';
  import Portrait from '../art/Portrait.svelte';
  import { say, t } from '../i18n/language.svelte';
  import type { Appraising } from '../shelf/appraising.svelte';
  import ProfileLine from '../ui/ProfileLine.svelte';
  import type { Drag } from './drag.svelte';
  import type { Editor } from './editor.svelte';
  import { idOf, slotOf } from './places';

  interface Props {
    editor: Editor;
    drag: Drag;
    appraising: Appraising;
    /** The most that the army may cost. */
    most: number | undefined;
  }

  let { editor, drag, appraising, most }: Props = $props();

  const points = $derived(appraising.answer?.points ?? 0);
  const held = $derived(appraising.profile(editor.held?.key));
  /** Of a company, only the men who are in no unit. */
  const offered = $derived.by(() => {
    const [all, army] = [appraising.answer?.profiles ?? [], editor.store.get()];
    if (!army || !editor.store.isCompany) return all;
    return all.filter(([key]) => Object.hasOwn(army.profiles ?? {}, key) && !slotOf(army, key));
  });
  const from = $derived(editor.held?.from);

  function choose(event: MouseEvent, key: string): void {
    const slot = editor.waiting;
    editor.choose(key);
    if (slot && event.detail === 0) document.getElementById(idOf(slot))?.focus();
  }
</script>

{#snippet line(profile: ProfileView)}
  <ProfileLine {profile} side="red">
    <span class="cost">{t('points', { count: profile.stats.points })}</span>
  </ProfileLine>
  {#if profile.stats.base > 2 * BASE_RADIUS}<p class="dim large">{t('muster-large')}</p>{/if}
{/snippet}

<aside id="palette" aria-label={t('muster-palette')}>
  <div class="hand small" role="status">
    {#if held}<div class="narrow">{@render line(held)}</div>{/if}
    <p class={[editor.held || editor.waiting ? 'prompt' : 'dim', held && 'wide']}>
      {#if editor.held}
        {t('muster-hint-held', { name: appraising.nameOf(editor.held.key) })}
      {:else}
        {t(editor.waiting ? 'muster-hint-waiting' : 'muster-hint')}
      {/if}
    </p>
    {#if from}
      <button onclick={() => editor.dismiss(from)}>{t('muster-dismiss')}</button>
    {:else if !held}
      <!-- The gauges scroll out of sight; this stays. -->
      <b class={['total', points > (most ?? Infinity) && 'bad']}>
        <span class="unseen">{t('muster-points')}</span>
        {points}{most === undefined ? '' : ` / ${most}`}
      </b>
    {/if}
  </div>
  <ul class="plain">
    {#each offered as [key, profile] (key)}
      <li>
        <button
          class="pick"
          data-profile={key}
          aria-pressed={editor.held?.key === key && !from}
          onclick={(event) => choose(event, key)}
          onpointerdown={(event) => drag.begin(event, { key })}
        >
          <span class="wide">{@render line(profile)}</span>
          <span class="narrow tile">
            <span class="portrait">
              <Portrait look={profile.look} picture={profile.picture} side="red" />
            </span>
            <span class="name">{say(profile.name)}</span>
            <span class="cost">{profile.stats.points}</span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
</aside>

<style>
  aside {
    position: sticky;
    z-index: 2;
    top: 0.75rem;
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 5.3rem);
    border-radius: var(--radius);
    background: var(--bar);
    user-select: none;
  }

  .hand {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 4.4rem;
    padding: 0.3rem 0.75rem;
  }

  aside :global(p) {
    overflow-wrap: anywhere;
  }

  .large {
    margin-left: 3rem;
    font-size: 0.8rem;
  }

  .total {
    font-size: 1rem;
    white-space: nowrap;
  }

  ul {
    display: grid;
    gap: 0.25rem;
    padding: 0.25rem 0.4rem 0.4rem;
    overflow: auto;
  }

  .pick {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0.35rem 0.5rem;
    background: var(--card);
    font-weight: 400;
    text-align: left;
    cursor: grab;
    touch-action: pan-y;
  }

  .pick:hover {
    background: var(--raised);
  }

  .cost,
  .prompt {
    color: var(--gold);
    font-weight: 600;
  }

  .wide .cost {
    margin-left: 0.3em;
    font-size: 0.8rem;
  }

  @media (width > 760px) {
    .narrow {
      display: none;
    }
  }

  @media (width <= 760px) {
    aside {
      position: fixed;
      inset: auto 0 0;
      border-radius: var(--radius) var(--radius) 0 0;
      box-shadow: 0 -0.3rem 1rem #0009;
    }

    .wide {
      display: none;
    }

    .hand {
      min-height: 2.2rem;
    }

    .hand .narrow {
      max-height: 30dvh;
      overflow-y: auto;
    }

    ul {
      grid-auto-columns: 5.4rem;
      grid-auto-flow: column;
    }

    .pick {
      padding: 0.2rem;
      touch-action: pan-x;
    }

    .tile {
      display: grid;
      justify-items: center;
      font-size: 0.72rem;
    }

    .portrait {
      font-size: 2.6rem;
      line-height: 1;
    }

    .name {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
