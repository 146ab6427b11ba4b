<!-- @component Labels on the pieces: fugitives, arcs, the figure under the mouse, the ruler. -->
<script lang="ts">
  import { inches, signed, t } from '../../i18n/language.svelte';
  import { distance, midpoint, offset, plus } from '../../table/geometry';
  import Tag from '../../table/Tag.svelte';
  import { getDesk } from '../desk.svelte';
  import { ARC_RADIUS, pieceInFocus } from './focus';

  const desk = getDesk();
  const { camera, names, hand } = desk;
  const focus = $derived(pieceInFocus(desk));
  const { flank_bonus, rear_bonus } = $derived(desk.brief.rules.chapter);
  const hovered = $derived(desk.scene.figures[hand.hovered?.id ?? -1]);
  const OUT = ARC_RADIUS - 0.7;
</script>

{#if focus}
  {#each [-OUT, OUT] as across (across)}
    <Tag {camera} at={offset(focus.pose, [across, 0])} tone="faint">
      {t('flank')}
      {signed(flank_bonus)}
    </Tag>
  {/each}
  <Tag {camera} at={offset(focus.pose, [0, -OUT])} tone="faint">
    {t('rear')}
    {signed(rear_bonus)}
  </Tag>
{/if}
{#each desk.playback.current ? desk.now.flights : [] as { flight } (flight.figure)}
  {const at = $derived(desk.scene.figures[flight.figure]?.pose.at ?? flight.to.pose.at)}
  {const up = $derived(flight.edge !== 'north')}
  <Tag {camera} at={plus(at, [0, up ? 0.7 : -0.7])} side={up ? 'above' : 'below'} tone="gold">
    {t(`fugitive-${flight.end.outcome}`, {
      unit: 'unit' in flight.end ? names.unit(flight.end.unit) : '',
    })}
  </Tag>
{/each}
{#if hovered && !desk.commander.drafting.draft && !desk.playback.beat}
  <Tag {camera} at={plus(hovered.pose.at, [0, -0.8])} side="below">
    {names.figure(hovered.id)} · {names.unit(hovered.unit)}
  </Tag>
{/if}
{#if desk.ruler?.ends}
  <Tag {camera} at={midpoint(...desk.ruler.ends)}>{inches(distance(...desk.ruler.ends))}</Tag>
{/if}
