<!-- @component What an ability lets a figure do for an action. -->
<script lang="ts">
  import type { AbilityAppraisal, DeedDoc } from '../api/types';
  import AbilityPicker from './AbilityPicker.svelte';
  import Knobs from './Knobs.svelte';
  import type { LoreDoc, Scope } from './scope';
  import TagPicker from './TagPicker.svelte';
  import { t } from './words';

  interface Props {
    deed: DeedDoc | undefined;
    appraisal: AbilityAppraisal;
    scope: Scope;
    onchange: (deed: object | undefined, made?: LoreDoc) => void;
  }

  let { deed, appraisal, scope, onchange }: Props = $props();

  const { menus, glossary, described } = $derived(appraisal);
  const offered = $derived(menus.deeds.filter((it) => it.fits || it.does === deed?.does));
  const menu = $derived(offered.find((it) => it.does === deed?.does));

  /** What the new kind of deed has no use for is dropped. */
  function choose(does: string): void {
    const next = offered.find((it) => it.does === does);
    if (!next) return onchange(undefined);
    const keys = [
      next.targets && 'targets',
      next.grants && 'grants',
      ...next.knobs.map((it) => it.key),
    ];
    const kept = Object.entries(deed ?? {}).filter(([key]) => keys.includes(key));
    onchange({ does, range: 6, ...Object.fromEntries(kept) });
  }
</script>

{#if offered.length > 0}
  <div class="field">
    <select aria-label={t('ability-deed')} bind:value={() => deed?.does ?? '', choose}>
      <option value="">{t('does-nothing')}</option>
      {#each offered as { does } (does)}<option value={does}>{t(`does-${does}`)}</option>{/each}
    </select>
  </div>
{:else}
  <p class="dim small">{t('ability-no-deeds')}</p>
{/if}
{#if deed && menu}
  {#if menu.grants}
    <p class="dim small">{t('ability-grants')}</p>
    <AbilityPicker
      {scope}
      {glossary}
      purpose="granted"
      single
      except={described.key}
      chosen={deed.grants ? [deed.grants] : []}
      onchange={([grants], made) => onchange({ ...deed, grants }, made)}
    />
  {/if}
  <Knobs knobs={menu.knobs} table={deed} required={['range']} {onchange} />
  {#if menu.targets}
    <p class="dim small">{t('ability-targets')}</p>
    <TagPicker
      {glossary}
      roles
      chosen={deed.targets ?? []}
      onchange={(targets, made) => onchange({ ...deed, targets }, made)}
    />
  {/if}
{/if}
