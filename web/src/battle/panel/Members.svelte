<!-- @component Who is in a unit, how each is faring, and what he can do. -->
<script lang="ts">
  import type { FigureView, UnitView } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import ProfileLine from '../../ui/ProfileLine.svelte';
  import { getBattleContext } from '../context.svelte';

  let { unit, open }: { unit: UnitView; open: boolean } = $props();

  const context = getBattleContext();
  const members = $derived(
    context.scene.figures.filter(
      (it) => it.unit === unit.id && it.status !== 'dead' && it.status !== 'fled',
    ),
  );

  function whereabouts(figure: FigureView): string {
    if (figure.status === 'fugitive') return t('at-fleeing');
    const where = figure.place ?? (figure.id === unit.attached ? 'post' : 'apart');
    return t(`at-${where}`) + (figure.on_wall ? `, ${t('at-wall')}` : '');
  }
</script>

<details {open}>
  <summary class="dim small">{t('members', { count: members.length })}</summary>
  <ul class="plain stack">
    {#each members as figure (figure.id)}
      {const profile = $derived(context.names.profile(figure.id))}
      {#if profile}
        <li>
          <ProfileLine {profile} side={unit.side}>
            <span
              class="good"
              role="img"
              aria-label={t('wounds-left', { left: figure.wounds, most: profile.stats.wounds })}
            >
              {'●'.repeat(figure.wounds)}{'○'.repeat(profile.stats.wounds - figure.wounds)}
            </span>
            <span class="dim small">{whereabouts(figure)}</span>
          </ProfileLine>
        </li>
      {/if}
    {/each}
  </ul>
</details>

<style>
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }

  ul {
    margin-top: 0.4rem;
  }
</style>
