<!-- @component Labels on the pieces: fugitives, arcs, the figure under the mouse, a pressed area, the ruler. -->
<script lang="ts">
  import { roughInches, signed, t } from '../../i18n/language.svelte';
  import { distance, midpoint, offset, plus, type Point } from '../../table/geometry';
  import { areasAt } from '../../table/areas';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';
  import AreaWords from '../lore/AreaWords.svelte';
  import { ARC_RADIUS, pieceInFocus } from './focus';

  const context = getBattleContext();
  const { camera, names, hand } = context;
  const focus = $derived(pieceInFocus(context));
  const { flank_bonus, rear_bonus } = $derived(context.brief.rules.chapter);
  const hovered = $derived(context.scene.figures[hand.hovered?.id ?? -1]);

  /** Of some spots for a label, the first of those where it hides the least. */
  function emptiest(spots: Point[]): Point {
    const { ghost } = context.controls.drafting;
    const taken = [...context.playback.pieces.map(({ pose }) => pose), ...(ghost ? [ghost] : [])];
    const room = (spot: Point): number =>
      Math.min(2.4, ...taken.map(({ at }) => distance(at, spot)));
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  const arcLabels = $derived.by(() => {
    if (!focus) return [];
    const [flank, rear] = [
      `${t('flank')} ${signed(flank_bonus)}`,
      `${t('rear')} ${signed(rear_bonus)}`,
    ];
    return [flank, rear, flank].map((words, index) => {
      const facing = focus.pose.facing + 90 * (index + 1);
      const spots = [0, -30, 30].map((off) =>
        offset({ ...focus.pose, facing: facing + off }, [0, ARC_RADIUS - 0.5]),
      );
      return { words, at: emptiest(spots) };
    });
  });
</script>

{#each arcLabels as { at, words }, index (index)}
  <Tag {camera} {at} tone="faint">{words}</Tag>
{/each}
{#each context.playback.current ? context.now.flights : [] as { flight } (flight.figure)}
  {const at = $derived(context.scene.figures[flight.figure]?.pose.at ?? flight.to.pose.at)}
  {const behind = $derived(flight.edge === 'north' ? -1.4 : 1.4)}
  {const spot = $derived(emptiest([behind, -behind].map((north) => plus(at, [0, north]))))}
  <Tag {camera} at={spot} tone={camera.distant ? 'faint' : 'gold'}>
    {#if flight.end.outcome === 'joins' && !camera.distant}
      {t('fugitive-joins-unit', { unit: names.unit(flight.end.unit) })}
    {:else}
      {t(`fugitive-${flight.end.outcome}`)}
    {/if}
  </Tag>
{/each}
{#if hovered && !context.controls.drafting.draft && !context.playback.beat}
  <Tag {camera} at={plus(hovered.pose.at, [0, -0.8])} side="below">
    {names.figure(hovered.id)} · {names.unit(hovered.unit)}
  </Tag>
{/if}
{#if hand.pressed}
  {const areas = $derived(areasAt(context.brief.field, hand.pressed, 0.2))}
  {#if areas.length > 0}
    <Tag {camera} at={plus(hand.pressed, [0, 0.6])} side="above">
      {#each areas as area (area)}<AreaWords {area} />{/each}
    </Tag>
  {/if}
{/if}
{#if context.ruler?.ends}
  <Tag {camera} at={midpoint(...context.ruler.ends)}>
    {roughInches(distance(...context.ruler.ends))}
  </Tag>
{/if}
