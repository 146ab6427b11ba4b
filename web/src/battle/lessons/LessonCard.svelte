<!-- @component A lesson in the list: its table as it begins, its name, and a tick once passed. -->
<script lang="ts">
  import type { LessonView } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';
  import { Ground } from '../../table/ground';
  import Pieces from '../../table/Pieces.svelte';
  import Terrain from '../../table/Terrain.svelte';
  import { isPassed } from './course';

  let { lesson, number, onopen }: { lesson: LessonView; number: number; onopen: () => void } =
    $props();

  const { field, profiles, title } = $derived(lesson.brief);
</script>

<button onclick={onopen}>
  <svg viewBox="0 {-field.depth} {field.width} {field.depth}" aria-hidden="true">
    <Terrain ground={new Ground(field)} />
    <Pieces scene={lesson.scene} {profiles} objectives={field.objectives} />
  </svg>
  <b>{number}. {say(title)}</b>
  <span class="dim small">{say(lesson.about)}</span>
  {#if isPassed(lesson.id)}<span class="tick small">✓ {t('learn-passed')}</span>{/if}
</button>

<style>
  button {
    position: relative;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.25rem;
    width: 100%;
    height: 100%;
    padding: 0 0 0.8rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--card);
    text-align: left;
  }

  button:hover {
    background: var(--raised);
  }

  svg {
    margin-bottom: 0.4rem;
  }

  b,
  span {
    padding: 0 0.75rem;
  }

  .dim {
    font-weight: 400;
  }

  .tick {
    position: absolute;
    inset: 0.5rem 0.5rem auto auto;
    padding-block: 0.2rem;
    border-radius: 1em;
    background: var(--night);
    color: var(--good);
  }
</style>
