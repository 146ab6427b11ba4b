<!-- @component Says which of two plans on the table is which. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import { FIGURE_HEIGHT } from '../../table/pieces';
  import Tag from '../../table/Tag.svelte';
  import { COLOURS, piecesAfter } from './shown';

  const context = getBattleContext();
</script>

{#each context.compared as { kind, plan } (kind)}
  {const at = $derived(piecesAfter(context.scene, plan)[0]?.pose.at)}
  {#if at}
    <Tag {at} radius={1.3} height={FIGURE_HEIGHT} side="above" rank={4}>
      <span style:color={COLOURS[kind]}>{t(`review-${kind}`)}</span>
    </Tag>
  {/if}
{/each}
