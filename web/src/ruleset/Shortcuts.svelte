<!-- @component Leads to the parts of the edition's page that lie many screens down. -->
<script lang="ts">
  import { t } from '../shelf/edition-words';

  const PARTS = [
    ['profiles', 'ruleset-profiles'],
    ['edition-army', 'edition-army'],
    ['edition-scenario', 'edition-scenario'],
    ['edition-chapters', 'edition-chapters'],
    ['settings', 'edition-numbers'],
  ] as const;

  /** Not by a link, which would add a step to the way back. */
  function show(id: string): void {
    const part = document.getElementById(id);
    if (!part) return;
    part.tabIndex = -1;
    part.style.scrollMarginTop = '2rem';
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }
</script>

<nav class="row" aria-label={t('edition-parts')}>
  {#each PARTS as [id, label] (id)}
    <button class="small" onclick={() => show(id)}>↓ {t(label)}</button>
  {/each}
</nav>
