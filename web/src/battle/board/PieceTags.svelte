<!-- @component Labels on the pieces: fugitives, arcs, the figure under the mouse, the ruler. -->
<script lang="ts">
  import { inches, signed, t } from '../../i18n/language.svelte';
  import { distance, midpoint, offset, plus, type Point } from '../../table/geometry';
  import Tag from '../../table/Tag.svelte';
  import { getDesk } from '../desk.svelte';
  import { ARC_RADIUS, pieceInFocus } from './focus';

  const desk = getDesk();
  const { camera, names, hand } = desk;
  const focus = $derived(pieceInFocus(desk));
  const { flank_bonus, rear_bonus } = $derived(desk.brief.rules.chapter);
  const hovered = $derived(desk.scene.figures[hand.hovered?.id ?? -1]);

  /** Each bonus is written wherever its arc is emptiest, so that it hides nobody. */
  const arcLabels = $derived.by(() => {
    if (!focus) return [];
    const { ghost } = desk.commander.drafting;
    const taken = [
      ...desk.playback.pieces.map((piece) => piece.pose.at),
      ...(ghost ? [ghost.at] : []),
    ];
    const room = (at: Point): number => Math.min(2.4, ...taken.map((it) => distance(it, at)));
    const [flank, rear] = [
      `${t('flank')} ${signed(flank_bonus)}`,
      `${t('rear')} ${signed(rear_bonus)}`,
    ];
    return [flank, rear, flank].map((words, index) => {
      const facing = focus.pose.facing + 90 * (index + 1);
      const spots = [0, -30, 30].map((off) =>
        offset({ ...focus.pose, facing: facing + off }, [0, ARC_RADIUS - 0.5]),
      );
      return { words, at: spots.reduce((best, at) => (room(at) > room(best) ? at : best)) };
    });
  });
</script>

{#each arcLabels as { at, words }, index (index)}
  <Tag {camera} {at} tone="faint">{words}</Tag>
{/each}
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
