<!-- @component An event's edition, mission, limits, pairings and clocks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { post } from '../api/http';
  import type { ArmyLimits, Catalog, NewEvent } from '../api/types';
  import { CLUB_PATH } from '../paths';
  import { router } from '../router.svelte';
  import ClockPicker from '../setup/ClockPicker.svelte';
  import { Meeting } from '../setup/meeting.svelte';
  import ScenarioPicker from '../setup/ScenarioPicker.svelte';
  import EditionPicker from '../shelf/EditionPicker.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import { Doing } from '../ui/doing.svelte';
  import { LIMITS } from './terms';
  import { t } from './words';

  let { catalog }: { catalog: Catalog } = $props();

  const meeting = new Meeting(untrack(() => catalog));
  let name = $state(t('door-club'));
  let isSwiss = $state(true);
  let rounds = $state(3);
  let realTables = $state(false);
  let minutes = $state<number | null>(null);
  let limits = $state<ArmyLimits>({});
  const doing = new Doing();

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const asked: NewEvent = {
      name,
      muster: { ...meeting.muster, limits },
      system: isSwiss ? { swiss: { rounds } } : 'round-robin',
      minutes: realTables ? null : minutes,
      real_tables: realTables,
    };
    void doing.run(async () => {
      const { id } = await post<{ id: string }>('events', asked);
      router.go(`${CLUB_PATH}/${id}`);
    });
  }
</script>

<form class="card stack" onsubmit={create}>
  <h2>{t('club-new')}</h2>
  <label class="field">
    <span class="dim small">{t('club-name')}</span>
    <input type="text" required maxlength="40" bind:value={name} />
  </label>
  <EditionPicker />
  <ScenarioPicker offers={meeting.scenarios} bind:id={meeting.scenario} />
  <div class="row">
    {#each LIMITS as key (key)}
      <NumberField
        label={t(`club-limit-${key}`)}
        min={key === 'shooters' ? 0 : 1}
        max={99999}
        value={limits[key] ?? undefined}
        onchange={(it) => (limits[key] = it)}
      />
    {/each}
  </div>
  <p class="dim small">{t('club-limits-note')}</p>
  <div class="row">
    <label class="field grow">
      <span class="dim small">{t('club-system')}</span>
      <select bind:value={isSwiss}>
        <option value={true}>{t('club-swiss')}</option>
        <option value={false}>{t('club-round-robin')}</option>
      </select>
    </label>
    {#if isSwiss}
      <NumberField
        required
        label={t('club-rounds')}
        min={1}
        max={100}
        value={rounds}
        onchange={(it) => (rounds = it)}
      />
    {/if}
  </div>
  <label class="field">
    <span class="dim small">{t('club-where')}</span>
    <select bind:value={realTables}>
      <option value={false}>{t('club-on-phones')}</option>
      <option value={true}>{t('club-at-tables')}</option>
    </select>
  </label>
  {#if !realTables}<ClockPicker bind:minutes />{/if}
  <Problems problems={doing.problems} />
  <button class="primary">{t('club-create')}</button>
</form>
