<!-- @component Who to play against, and on which side. -->
<script lang="ts">
  import type { Level, Side } from '../api/types';
  import { SIDES } from '../api/sides';
  import { t } from '../i18n/language.svelte';
  import LevelPicker from './LevelPicker.svelte';
  import { keepLevel, offeredLevels, usualLevel } from './levels';
  import NeedsProgram from './NeedsProgram.svelte';
  import { canFace, type Opponent } from './start';

  interface Props {
    levels: Level[];
    opponent: Opponent;
    side: Side;
    /** Who each side is, where that is settled already. */
    armyOf?: (side: Side) => string;
  }

  let { levels, opponent = $bindable(), side = $bindable(), armyOf }: Props = $props();

  const level = $derived(levels.find((it) => it === opponent));

  function pickKind(kind: string): void {
    opponent = kind === 'person' || kind === 'guest' ? kind : usualLevel(levels);
  }

  function pickLevel(picked: Level): void {
    keepLevel((opponent = picked));
  }
</script>

<div class="pair">
  <label class="field grow">
    <span class="dim small">{t('opponent')}</span>
    <select bind:value={() => (level ? 'computer' : opponent), pickKind}>
      <option value="computer">{t('computer')}</option>
      <option value="person">{t('same-screen')}</option>
      <option value="guest">{t('by-link')}</option>
    </select>
  </label>
  {#if opponent !== 'person' && canFace(opponent)}
    <label class="field grow">
      <span class="dim small">{t('your-side')}</span>
      <select bind:value={side}>
        {#each SIDES as it (it)}
          <option value={it}>{armyOf ? `${armyOf(it)} · ` : ''}{t(`side-${it}`)}</option>
        {/each}
      </select>
    </label>
  {/if}
</div>
{#if !canFace(opponent)}<NeedsProgram />{/if}
{#if level}<LevelPicker levels={offeredLevels(levels)} {level} onpick={pickLevel} />{/if}

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
</style>
