<!-- @component All that the rules say about the position. -->
<script lang="ts">
  import type { BlowView, Findings, Rule, Thing } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { decimal, percent, say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { standOf } from '../../table/pieces';
  import { getFreeTable } from '../free-table.svelte';
  import { chanceOf } from '../deeds';
  import { thingOf } from '../drawing';
  import Entry from './Entry.svelte';
  import Fate from './Fate.svelte';

  let { findings }: { findings: Findings } = $props();

  const freeTable = getFreeTable();
  const { scene, names } = $derived(freeTable);
  const leaders = $derived(
    findings.commanded.filter(([figure, by]) => by.includes(figure)).map(([figure]) => figure),
  );
  const stragglers = $derived(
    findings.gaps
      .map(({ figure }) => figure)
      .filter((id) => scene.figures[id]?.status === 'steady')
      .filter((id) => !scene.units.some((unit) => unit.attached === id)),
  );
  const figureThing = (index: number): Thing => ({ list: 'figures', index });
  const sideOf = (figure: number) => freeTable.members[figure]?.unit.side ?? 'red';

  function abilitiesIn(blows: BlowView[]): string[] {
    const counted = blows.flatMap((it) => it.modifiers).filter((it) => it.rule === 'H17');
    return [...new Set(counted.map((it) => say(it.label)))];
  }
</script>

{#snippet heading(message: string, rule: Rule)}
  <div class="row">
    <h2 class="grow">{t(message)}</h2>
    <RuleBadge {rule} />
  </div>
{/snippet}

{#snippet fates(figures: number[])}
  {#each figures as id (id)}
    <Entry thing={figureThing(id)}>
      <b class={sideOf(id)}><Emblem side={sideOf(id)} /> {freeTable.nameOf(figureThing(id))}</b>
      <span class="small"><Fate {id} /></span>
    </Entry>
  {/each}
{/snippet}

<section aria-label={t('referee-attacks')}>
  {@render heading('referee-attacks', 'R6')}
  {#each findings.attacks as { attack: { unit, blows, odds } } (unit)}
    {const [first] = $derived(blows)}
    {const striker = $derived(scene.figures[first?.aim.striker ?? -1])}
    {#if first && striker}
      {const counted = $derived(abilitiesIn(blows))}
      {const { kind, arc, aim } = $derived(first)}
      <Entry thing={thingOf(standOf(striker))}>
        <b class={sideOf(striker.id)}><Emblem side={sideOf(striker.id)} /> {names.unit(unit)}</b>
        <span class="small">
          {t('attack-title', {
            kind,
            arc,
            unit: names.unit(scene.figures[aim.target]?.unit ?? -1),
          })}.
          {t('wounds-dealt', { expected: decimal(odds.expected) })}
        </span>
        {#if counted.length > 0}
          <span class="small dim">{t('referee-abilities', { names: counted.join(', ') })}</span>
        {/if}
      </Entry>
    {/if}
  {:else}
    <p class="dim small">{t('referee-no-attacks')}</p>
  {/each}
</section>
{#if findings.deeds.length > 0}
  <section aria-label={t('referee-deeds')}>
    {@render heading('referee-deeds', 'H18')}
    {#each findings.deeds as { figure, name, targets }, index (index)}
      <Entry thing={figureThing(figure)}>
        <b class={sideOf(figure)}>
          <Emblem side={sideOf(figure)} />
          {names.figure(figure)}: {say(name)}
        </b>
        <span class="small">
          {t('referee-deed-best', {
            count: targets.length,
            chance: percent(Math.max(...targets.map(([, odds]) => chanceOf(odds)))),
          })}
        </span>
      </Entry>
    {/each}
  </section>
{/if}
<section aria-label={t('referee-abandoned')}>
  {@render heading('referee-abandoned', 'A12')}
  {@render fates(findings.flights.map((it) => it.figure))}
  {#if findings.flights.length === 0}<p class="dim small">{t('referee-no-abandoned')}</p>{/if}
</section>
{#if stragglers.length > 0}
  <section aria-label={t('referee-apart')}>
    {@render heading('referee-apart', 'R10')}
    {@render fates(stragglers)}
  </section>
{/if}
{#if leaders.length > 0}
  <section aria-label={t('referee-command')}>
    {@render heading('referee-command', 'A3')}
    {#each leaders as id (id)}
      {const covered = $derived(findings.commanded.filter(([, by]) => by.includes(id)))}
      <Entry thing={figureThing(id)}>
        <b class={sideOf(id)}><Emblem side={sideOf(id)} /> {freeTable.nameOf(figureThing(id))}</b>
        <span class="small">{say(names.profile(id)?.ability ?? undefined)}</span>
        <span class="small dim">
          {t('referee-covers', { figures: names.list(covered.map(([figure]) => figure)) })}
        </span>
      </Entry>
    {/each}
  </section>
{/if}
{#if findings.claims.length > 0}
  <section aria-label={t('referee-flags')}>
    {@render heading('referee-flags', 'H15')}
    {#each findings.claims as [red, blue], index (index)}
      {const holder = $derived(scene.standing.holders[index])}
      <Entry thing={{ list: 'objectives', index }}>
        <b class={holder}>
          {freeTable.nameOf({ list: 'objectives', index })}: {t('referee-holder', {
            side: holder ?? 'none',
          })}
        </b>
        <span class="small dim">{t('referee-claims', { red, blue })}</span>
      </Entry>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
</style>
