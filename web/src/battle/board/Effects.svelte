<!-- @component Acts out the current beat in words and numbers, and on the flat table its dice and blows too. -->
<script lang="ts">
  import type { FigureId } from '../../api/types';
  import Die from '../../art/Die.svelte';
  import { signed, t } from '../../i18n/language.svelte';
  import type { Act } from '../../table/display';
  import type { Point } from '../../table/geometry';
  import { happeningTo } from '../../table/happenings';
  import { FIGURE_HEIGHT } from '../../table/pieces';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';
  import { placeOf } from '../deeds/choosing';
  import DeedEffect from '../deeds/DeedEffect.svelte';

  const context = getBattleContext();
  const { camera, playback } = context;
  const { act } = $derived(context);

  const at = (figure: FigureId): Point => context.scene.figures[figure]?.pose.at ?? [0, 0];

  /** Wounds that figures and gates have just lost or got back. */
  function changedBy({ beat, before }: Act): { at: Point; by: number; gone: boolean }[] {
    const figures = beat.changes.figures.map(({ id, pose, wounds, status }) => ({
      at: pose.at,
      by: wounds - (before.figures[id]?.wounds ?? 0),
      gone: status === 'dead',
    }));
    const gates = (beat.changes.standing.gates ?? []).map(({ area, wounds }, index) => ({
      at: placeOf({ area }, before, context.brief),
      by: wounds - (before.standing.gates?.[index]?.wounds ?? 0),
      gone: wounds === 0,
    }));
    return [...figures, ...gates].filter((it) => it.by !== 0 && !(it.gone && camera.solid));
  }

  const changed = $derived(act ? changedBy(act) : []);
  const blows = $derived(act?.beat.rolls.filter((it) => it.kind !== 'deed') ?? []);
  const dice = $derived(act?.beat.line?.dice ?? []);
  const target = $derived(act?.beat.rolls[0] ? at(act.beat.rolls[0].target) : act?.deed?.to);

  /** A word or two over whoever's fate has turned. */
  const cries = $derived.by(() => {
    if (!act) return [];
    const [unit, upshot] = act.beat.upshot ?? [];
    const piece = playback.pieces.find((it) => it.unit === unit);
    if (piece) return [{ at: piece.pose.at, radius: piece.half, what: upshot }];
    return act.beat.changes.figures
      .map((it) => ({ at: it.pose.at, radius: 0.6, what: happeningTo(act, it) }))
      .filter(({ what }) => what === 'abandoned' || what === 'caught');
  });
</script>

{#key act}
  {#if !camera.solid}
    {#if act?.deed}<DeedEffect deed={act.deed} />{/if}
    {#each blows as roll, index (index)}
      {const [[x, y], [toX, toY]] = $derived(
        [roll.striker, roll.target].map((it) => camera.toScreen(at(it))) as [Point, Point],
      )}
      <span
        class="blow {roll.kind}"
        style:--from="{x}px {y}px"
        style:--to="{toX}px {toY}px"
        style:animation-delay="{index * 70}ms"
      ></span>
    {/each}
    {#if target}
      <Tag at={target} radius={2} side="above" tone="bare" rank={8}>
        <span class="dice">
          {#each dice as die, index (index)}
            <span class="die" style:animation-delay="{index * 70}ms"><Die {...die} /></span>
          {/each}
        </span>
      </Tag>
    {/if}
  {/if}
  {#each changed as { at, by, gone }, index (index)}
    <Tag {at} height={2 * FIGURE_HEIGHT} tone="bare" rank={7}>
      <span class={['hurt', { healed: by > 0 }]}>{gone ? '✖' : signed(by)}</span>
    </Tag>
  {/each}
  {#each cries as { at, radius, what }, index (index)}
    {const tone = $derived(what === 'prevailed' || what === 'caught' ? 'gold' : 'bad')}
    <Tag {at} {radius} height={FIGURE_HEIGHT} side="above" {tone} rank={7}>
      <span class="upshot">{t(`upshot-${what}`)}</span>
    </Tag>
  {/each}
{/key}

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    font-size: 2.1rem;
    line-height: 1;
    filter: drop-shadow(0 3px 3px #0009);
  }

  .die {
    animation: tumble 480ms cubic-bezier(0.2, 0.9, 0.4, 1.2) backwards;
  }

  .hurt {
    display: block;
    color: #fff;
    font-size: 1.7rem;
    font-weight: 900;
    text-shadow:
      0 0 4px var(--glow, #d01400),
      0 0 8px var(--glow, #d01400),
      0 2px 2px #000;
    animation: rise 850ms ease-out forwards;
  }

  .upshot {
    font-size: 1.15rem;
    font-weight: 800;
  }

  .healed {
    --glow: #18a01c;
  }

  .blow {
    position: absolute;
    width: 12px;
    height: 12px;
    margin: -6px;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 10px 4px #ffd53d;
    opacity: 0;
    animation: fly 300ms ease-in;
  }

  .shot {
    animation-duration: 520ms;
  }

  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-2.5rem, -2rem) rotate(-400deg) scale(0.4);
    }
  }

  @keyframes rise {
    from {
      transform: scale(0.5);
    }

    25% {
      transform: translateY(-0.5rem) scale(1.25);
    }

    70% {
      opacity: 1;
    }

    to {
      opacity: 0;
      transform: translateY(-2rem);
    }
  }

  @keyframes fly {
    from {
      opacity: 1;
      translate: var(--from);
    }

    to {
      opacity: 1;
      translate: var(--to);
    }
  }
</style>
