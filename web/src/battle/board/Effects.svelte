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
</script>

{#key act}
  {#if act}
    {const { beat, deed } = $derived(act)}
    {#if !camera.solid}
      {#if deed}<DeedEffect {deed} />{/if}
      {#each beat.rolls.filter((it) => it.kind !== 'deed') as roll, index (index)}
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
      {const target = $derived(beat.rolls[0] ? at(beat.rolls[0].target) : deed?.to)}
      {#if target && beat.line}
        <Tag at={target} radius={2} side="above" tone="bare" rank={8}>
          <span class="dice">
            {#each beat.line.dice as die, index (index)}
              <span class="die" style:animation-delay="{index * 70}ms"><Die {...die} /></span>
            {/each}
          </span>
        </Tag>
      {/if}
    {/if}
    {#each changedBy(act) as { at, by, gone }, index (index)}
      <Tag {at} height={2 * FIGURE_HEIGHT} tone="bare" rank={7}>
        <span class={['hurt', { healed: by > 0 }]}>{gone ? '✖' : signed(by)}</span>
      </Tag>
    {/each}
    {#each beat.changes.figures as figure (figure.id)}
      {const what = $derived(happeningTo(act, figure))}
      {#if what === 'abandoned' || what === 'caught'}
        <Tag
          at={figure.pose.at}
          radius={0.6}
          height={FIGURE_HEIGHT}
          side="above"
          tone={what === 'caught' ? 'gold' : 'bad'}
          rank={7}
        >
          <span class="upshot">{t(`upshot-${what}`)}</span>
        </Tag>
      {/if}
    {/each}
    {#if beat.upshot}
      {const [unit, upshot] = $derived(beat.upshot)}
      {const piece = $derived(playback.pieces.find((it) => it.unit === unit))}
      {#if piece}
        <Tag
          at={piece.pose.at}
          radius={piece.half}
          height={FIGURE_HEIGHT}
          side="above"
          tone={upshot === 'prevailed' ? 'gold' : 'bad'}
          rank={7}
        >
          <span class="upshot">{t(`upshot-${upshot}`)}</span>
        </Tag>
      {/if}
    {/if}
  {/if}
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
