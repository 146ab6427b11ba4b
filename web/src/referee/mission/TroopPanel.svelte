<!-- @component A unit that the scenario gives: when and where it comes, and who is in it. -->
<script lang="ts">
  import { PLACES } from '../../api/stands';
  import type { RosterEntry, Side, TroopDoc } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { FACES } from '../beside';
  import { getFreeTable } from '../free-table.svelte';
  import NameField from '../panel/NameField.svelte';
  import { atEdge, boxOf, IN_A_BOX, ranked } from './forces';

  let { troop, side, index }: { troop: TroopDoc; side: Side; index: number } = $props();

  const freeTable = getFreeTable();
  const { kinds, rounds, field } = $derived(freeTable);
  const [box, { attached }] = $derived([boxOf(troop), troop]);
  const leaders = $derived(kinds.filter((it) => it.profile.leader));

  function set(values: Partial<TroopDoc>): void {
    freeTable.editMission((doc) => Object.assign(doc[side]?.troops?.[index] ?? {}, values));
  }

  function setZone(own: boolean): void {
    set({ zone: own ? atEdge(field, side, 6, 4) : undefined });
    freeTable.show(freeTable.selected, own);
  }
</script>

{#snippet member(label: string, key: string, choices: RosterEntry[], pick: (key: string) => void)}
  {const entry = $derived(freeTable.entryOf(key))}
  <label class="member">
    <span class="face">
      {#if entry}<Portrait look={entry.profile.look} picture={entry.profile.picture} {side} />{/if}
    </span>
    <span class="field">
      <span class="dim small">{label}</span>
      <select bind:value={() => key, pick}>
        <option value="">—</option>
        {#if key && !choices.some((it) => it.key === key)}
          <option value={key}>★ {say(entry?.profile.name) || key}</option>
        {/if}
        {#each choices as it (it.key)}<option value={it.key}>{say(it.profile.name)}</option>{/each}
      </select>
    </span>
  </label>
{/snippet}

<label class="row">
  <span>{t('referee-arrives')}</span>
  <select class="grow" bind:value={() => troop.round ?? 0, (it) => set({ round: it || undefined })}>
    {#each { length: Math.max(rounds, troop.round ?? 0) + 1 }, round (round)}
      <option value={round}>{t('referee-arrives-in', { round })}</option>
    {/each}
  </select>
</label>
<label class="row switch">
  <input type="checkbox" bind:checked={() => !!troop.zone, setZone} />
  {t('referee-own-zone')}
</label>
<div class="members">
  {#each Object.keys(PLACES).slice(0, box.length + 1) as place, rank (place)}
    {@render member(t(`at-${place}`), box[rank] ?? '', kinds, (key) =>
      set(ranked(box.toSpliced(rank, 1, ...(key ? [key] : [])))),
    )}
  {/each}
  {#if attached || box.length === IN_A_BOX}
    {@render member(t('at-post'), attached?.profile ?? '', leaders, (profile) =>
      set({ attached: profile ? { post: 'right', ...attached, profile } : undefined }),
    )}
  {/if}
  {#if attached}
    <div class="members post">
      <label class="field">
        <span class="dim small">{t('post-side')}</span>
        <select
          bind:value={() => attached.post, (post) => set({ attached: { ...attached, post } })}
        >
          {#each FACES as face (face)}<option value={face}>{t(`post-${face}`)}</option>{/each}
        </select>
      </label>
      <NumberField
        lazy
        step="any"
        label={t('post-gap')}
        min={0}
        usual={0}
        value={attached.gap}
        onchange={(gap) => set({ attached: { ...attached, gap } })}
      />
    </div>
  {/if}
</div>
<NameField label={t('referee-name')} name={troop.name} onchange={(name) => set({ name })} />

<style>
  .switch {
    min-height: 2.4rem;
  }

  .members {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.4rem;
  }

  .post {
    grid-column: 1 / -1;
  }

  .member {
    display: grid;
    grid-template-columns: 2.3rem minmax(0, 1fr);
    align-items: end;
    gap: 0.2rem;
  }

  .face {
    font-size: 2.3rem;
    line-height: 1;
  }
</style>
