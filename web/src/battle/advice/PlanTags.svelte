<!-- @component Says which of two plans on the table is which. They keep to opposite sides. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import { plus } from '../../table/geometry';
  import Tag from '../../table/Tag.svelte';
  import { COLOURS, piecesAfter } from './shown';

  const context = getBattleContext();
  const spots = $derived(
    context.compared.map(({ plan }) => piecesAfter(context.scene, plan)[0]?.pose.at),
  );
  const upper = $derived((spots[0]?.[1] ?? 0) > (spots[1]?.[1] ?? 0) ? 0 : 1);
</script>

{#each context.compared as { kind }, index (kind)}
  {const at = $derived(spots[index])}
  {#if at}
    <Tag
      camera={context.camera}
      at={plus(at, [0, index === upper ? 1.5 : -1.5])}
      side={index === upper ? 'above' : 'below'}
    >
      <span style:color={COLOURS[kind]}>{t(`review-${kind}`)}</span>
    </Tag>
  {/if}
{/each}
