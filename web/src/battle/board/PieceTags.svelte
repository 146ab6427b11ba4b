<!-- @component Labels for fugitives, arcs, odds, zones, auras, figures that are pointed at, a pressed area and the ruler. -->
<script lang="ts">
  import { BASE_RADIUS } from '../../api/stands';
  import type { FigureView } from '../../api/types';
  import { decimal, roughInches, signed, t } from '../../i18n/language.svelte';
  import { distance, midpoint, offset } from '../../table/geometry';
  import { FIGURE_HEIGHT, isOnTable } from '../../table/pieces';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';
  import AreaWords from '../lore/AreaWords.svelte';
  import { aurasOf } from '../lore/auras';
  import { zoneNames } from '../mission/zones';
  import { ARC_RADIUS, pieceInFocus } from './focus';

  const MOST_NAMED = 2;

  const context = getBattleContext();
  const { camera, names, hand, controls, playback } = context;
  const focus = $derived(pieceInFocus(context));
  const { flank_bonus, rear_bonus } = $derived(context.brief.rules.chapter);
  const { draft } = $derived(controls.drafting);

  const { attack } = $derived(context);
  const struck = $derived(context.scene.figures[attack?.blows[0]?.aim.target ?? -1]);
  const areas = $derived(hand.pressed ? context.ground.areasAt(hand.pressed, 0.2) : []);

  const named = $derived.by(() => {
    const hovered = context.scene.figures[hand.hovered?.id ?? -1];
    if (hovered && !draft && !playback.beat) return [hovered];
    return context.pointedAt.length <= MOST_NAMED ? context.pointedAt : [];
  });
  /** The panel calls a figure by his number when he is off his tray, or may be put elsewhere. */
  const numbered = $derived(
    context.scene.figures.filter(
      (it) => it.unit === controls.unit && isOnTable(it) && (!it.place || draft?.kind === 'order'),
    ),
  );

  const arcLabels = $derived.by(() => {
    if (!focus) return [];
    const flank = `${t('flank')} ${signed(flank_bonus)}`;
    return [flank, `${t('rear')} ${signed(rear_bonus)}`, flank].flatMap((words, arc) =>
      [0, -30, 30].map((off) => {
        const facing = focus.pose.facing + 90 * (arc + 1) + off;
        return { words, arc, at: offset({ ...focus.pose, facing }, [0, ARC_RADIUS - 0.7]) };
      }),
    );
  });

  const bodyOf = ({ pose, radius = BASE_RADIUS }: FigureView) => ({
    at: pose.at,
    radius,
    height: FIGURE_HEIGHT,
  });
</script>

{#each arcLabels as { at, words, arc }, index (index)}
  <Tag {at} tone="faint" rank={-0.5} group="arc {arc}">{words}</Tag>
{/each}
{#if attack && struck && !playback.beat}
  <Tag
    {...bodyOf(struck)}
    radius={1.4}
    side="above"
    tone={attack.allowed ? 'gold' : 'faint'}
    rank={1}
  >
    <span data-odds>
      {[...new Set(attack.blows.map((it) => `${it.needs}+`))].sort().join(' ')} ·
      {t('wounds-expected', { expected: decimal(attack.odds.expected) })}
    </span>
  </Tag>
{/if}
{#each zoneNames(context) as { at, radius, words }, index (index)}
  <Tag {at} {radius} side="above" tone="faint">{words}</Tag>
{/each}
{#each aurasOf(context) as { at, within, name }, index (index)}
  <Tag {at} radius={within - 0.6} side="above" tone="faint" rank={-0.5}>{name}</Tag>
{/each}
{#each playback.current ? context.now.flights : [] as { flight } (flight.figure)}
  {const figure = $derived(context.scene.figures[flight.figure])}
  {#if figure}
    <Tag {...bodyOf(figure)} side="above" tone={camera.distant ? 'faint' : 'gold'} rank={1}>
      {#if flight.end.outcome === 'joins' && !camera.distant}
        {t('fugitive-joins-unit', { unit: names.unit(flight.end.unit) })}
      {:else}
        {t(`fugitive-${flight.end.outcome}`)}
      {/if}
    </Tag>
  {/if}
{/each}
{#each numbered as { id, pose } (id)}
  {const number = $derived(names.numberOf(id))}
  {#if number}<Tag at={pose.at} tone="faint" rank={2}>{number}</Tag>{/if}
{/each}
{#each named as figure (figure.id)}
  <Tag {...bodyOf(figure)} side="above" rank={3}>
    {names.numbered(figure.id)} · {names.unit(figure.unit)}
  </Tag>
{/each}
{#if hand.pressed && areas.length > 0}
  <Tag at={hand.pressed} radius={0.6} side="above" rank={4}>
    {#each areas as area (area)}<AreaWords {area} />{/each}
  </Tag>
{/if}
{#if context.ruler?.ends}
  <Tag at={midpoint(...context.ruler.ends)} rank={4}>
    {roughInches(distance(...context.ruler.ends))}
  </Tag>
{/if}
