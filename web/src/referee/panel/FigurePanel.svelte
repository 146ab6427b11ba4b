<!-- @component One figure: his place, his wounds, and whether he is Abandoned. -->
<script lang="ts">
  import { PLACES } from '../../api/stands';
  import type { Place } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ProfileLine from '../../ui/ProfileLine.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { thingOf } from '../drawing';
  import { focusTable } from '../../table/keys';
  import { putOn, setAbandoned, takeOff } from '../members';
  import { membersOf } from '../things';
  import Fate from './Fate.svelte';

  let { id }: { id: number } = $props();

  const freeTable = getFreeTable();
  const member = $derived(freeTable.members[id]);
  const profile = $derived(freeTable.names.profile(id));
  const [most, wounded] = $derived([profile?.stats.wounds ?? 1, member?.figure.wounded ?? 0]);

  function place(picked: string): void {
    freeTable.edit((doc) => (picked ? putOn(doc, id, picked as Place) : takeOff(doc, id)));
    freeTable.moving = !picked;
  }

  function wound(count: number): void {
    freeTable.edit((doc) =>
      Object.assign(membersOf(doc)[id]?.figure ?? {}, { wounded: count || undefined }),
    );
  }

  function remove(): void {
    const unit = freeTable.unit;
    const alone = member?.unit.figures.length === 1;
    freeTable.remove({ list: 'figures', index: id });
    const rest = alone ? undefined : freeTable.pieces.find((it) => it.unit === unit);
    if (rest) freeTable.select(thingOf(rest.id));
    focusTable();
  }
</script>

{#if member}
  <div class="stack figure">
    {#if profile}
      <ProfileLine {profile} side={member.unit.side}>
        <span class="dim">{member.figure.id}</span>
      </ProfileLine>
    {/if}
    <p class="small"><Fate {id} /></p>
    <div class="row">
      <span class="grow" role="status">{t('wounds-left', { left: most - wounded, most })}</span>
      <IconButton
        label={t('referee-wound')}
        icon="M4 10h12"
        disabled={wounded >= most - 1}
        onclick={() => wound(wounded + 1)}
      />
      <IconButton
        label={t('referee-heal')}
        icon="M10 4v12M4 10h12"
        disabled={wounded === 0}
        onclick={() => wound(Math.max(0, Math.min(wounded, most) - 1))}
      />
    </div>
    <label class="row">
      <span>{t('referee-place')}</span>
      <select class="grow" bind:value={() => member.figure.place ?? '', place}>
        {#each Object.keys(PLACES) as it (it)}<option value={it}>{t(`at-${it}`)}</option>{/each}
        <option value="">{t('at-apart')}</option>
      </select>
    </label>
    <div class="row">
      <button
        class="grow"
        aria-pressed={!!member.figure.abandoned}
        onclick={() => freeTable.edit((doc) => setAbandoned(doc, id, !member.figure.abandoned))}
      >
        {t('referee-mark-abandoned')}
      </button>
      <button class="grow bad" onclick={remove}>{t('referee-remove-figure')}</button>
    </div>
  </div>
{/if}

<style>
  .figure {
    gap: 0.4rem;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
</style>
