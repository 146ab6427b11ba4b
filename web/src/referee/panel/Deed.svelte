<!-- @component A figure's deed, and its odds at every target that is open to it. -->
<script lang="ts">
  import type { OpenDeed, Target } from '../../api/types';
  import { sumOf } from '../../battle/panel/sums';
  import { percent, say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { chanceOf } from '../deeds';
  import { getFreeTable } from '../free-table.svelte';

  let { deed }: { deed: OpenDeed } = $props();

  const freeTable = getFreeTable();
  const { names, scene } = $derived(freeTable);
  const isSpell = $derived(deed.does === 'bless' || deed.does === 'curse');

  function nameOf(target: Target): string {
    if ('area' in target) return freeTable.nameOf({ list: 'areas', index: target.area });
    const unit = names.unit(scene.figures[target.figure]?.unit ?? -1);
    return isSpell ? unit : `${names.exactly(target.figure)} (${unit})`;
  }

  /** A spell falls on a whole unit, whichever of its figures is picked. */
  const targets = $derived.by(() => {
    const unitOf = (it: Target) => ('figure' in it ? scene.figures[it.figure]?.unit : -1);
    const units = deed.targets.map(([target]) => unitOf(target));
    return deed.targets.filter((_, index) => !isSpell || units.indexOf(units[index]) === index);
  });
</script>

<section class="stack">
  <div class="row">
    <h3 class="grow">{names.figure(deed.figure)}: {say(deed.name)}</h3>
    <RuleBadge rule="H18" />
  </div>
  <p class="small dim">{say(deed.about)}</p>
  <ul class="plain small">
    {#each targets as [target, odds], index (index)}
      {const [first, ...others] = $derived(odds.fates)}
      {const [blow] = $derived(odds.blows)}
      {const { needs } = $derived(blow ?? deed)}
      {const also = $derived(
        others.map((it) => `${names.figure(it.figure)} ${percent(it.wounded + it.killed)}`),
      )}
      <li>
        <span>→ {nameOf(target)}</span>
        <b>{needs > 1 ? `${needs}+` : ''}</b>
        <span class="dim odds">
          {[
            t(first ? 'referee-deed-harms' : 'referee-deed-works', {
              chance: percent(chanceOf(odds)),
              killed: percent(first?.killed ?? 0),
            }),
            blow && sumOf(blow),
            also.length > 0 && t('referee-deed-also', { figures: also.join(', ') }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 0.25rem;
  }

  h3 {
    color: var(--gold);
    font-size: 0.95rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.4rem;
    margin-bottom: 0.25rem;
  }

  .odds {
    grid-column: 1 / -1;
    font-size: 0.76rem;
  }
</style>
