<!-- @component A battle for a real table: its booklet, its bricks, and its referee. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { amendAddress, here } from '../address';
  import { post } from '../api/http';
  import { ofSide, SIDES } from '../api/sides';
  import type { BricksFormat, Catalog } from '../api/types';
  import { language } from '../i18n/language.svelte';
  import ArmyPicker from '../setup/ArmyPicker.svelte';
  import { Meeting } from '../setup/meeting.svelte';
  import ScenarioPicker from '../setup/ScenarioPicker.svelte';
  import { startBattle } from '../setup/start';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import EditionPicker from '../shelf/EditionPicker.svelte';
  import Sheets from '../shelf/Sheets.svelte';
  import { download } from '../storage/download';
  import { Doing } from '../ui/doing.svelte';
  import Problems from '../ui/Problems.svelte';
  import { t } from './words';

  let { catalog, children }: { catalog: Catalog; children: Snippet } = $props();

  const FORMATS: BricksFormat[] = ['mpd', 'xml', 'csv'];

  const meeting = untrack(() => new Meeting(catalog, new URLSearchParams(here().search)));
  const { muster, scenario, armies } = $derived(meeting);
  const doing = new Doing();

  // A reload, or the way back from the referee, comes to the same battle.
  $effect(() => {
    const [red, blue] = armies;
    amendAddress({ search: `?${new URLSearchParams({ scenario, red, blue })}` });
  });

  async function save(format: BricksFormat): Promise<void> {
    const text = await post<string>('kit/bricks', { muster, format, lang: language.code });
    download(`brick-conquest-${scenario}.${format}`, text);
  }

  const referee = (): Promise<void> => startBattle({ from: { muster }, real_table: true });
</script>

<Sheets title={t('door-kit')} path="kit/booklet" request={(press) => ({ muster, press })}>
  <p class="dim small">{t('muster-print-note')}</p>
  {@render children()}
  <div class="card stack">
    <EditionPicker />
    <ScenarioPicker offers={meeting.scenarios} bind:id={meeting.scenario} />
    <div class="armies">
      {#each SIDES as side, index (side)}
        <div class="stack">
          <ArmyPicker
            {side}
            {catalog}
            yours={false}
            edition={activeEdition.current}
            bind:id={() => ofSide(armies, side), (id) => meeting.pickArmy(index, id)}
          />
        </div>
      {/each}
    </div>
    <button onclick={() => doing.run(referee)}>{t('at-real-table')}</button>
    <div class="row" role="group" aria-label={t('kit-bricks')}>
      <span class="dim">{t('kit-bricks')}</span>
      {#each FORMATS as it (it)}
        <button class="grow" onclick={() => doing.run(() => save(it))}>{t(`kit-${it}`)}</button>
      {/each}
    </div>
    <Problems problems={doing.problems} />
  </div>
</Sheets>

<style>
  .armies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 0.6rem 1rem;
  }
</style>
