<!-- @component Acts out the current beat: tumbling dice, flying shots, wounds floating away. -->
<script lang="ts">
  import type { FigureId } from '../../api/types';
  import Die from '../../art/Die.svelte';
  import { signed, t } from '../../i18n/language.svelte';
  import { plus, type Point } from '../../table/geometry';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';
  import { placeOf } from '../deeds/choosing';
  import DeedEffect from '../deeds/DeedEffect.svelte';
  import { sceneAfter } from '../story';

  const context = getBattleContext();
  const { camera, playback } = context;
  const { beat } = $derived(playback);

  const at = (figure: FigureId): Point => context.scene.figures[figure]?.pose.at ?? [0, 0];
  const target = $derived(beat?.rolls[0] ? { figure: beat.rolls[0].target } : beat?.deed?.target);

  /** Wounds that figures and gates have just lost or got back. */
  const changed = $derived.by(() => {
    if (!beat || (beat.changes.figures.length === 0 && !beat.changes.standing.gates)) return [];
    const before = sceneAfter(context.start, context.beats, playback.shown - 1);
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
    return [...figures, ...gates].filter((it) => it.by !== 0);
  });
</script>

{#key beat}
  {#if beat?.deed}<DeedEffect attempt={beat.deed} />{/if}
  {#each beat?.rolls.filter((it) => it.kind !== 'deed') ?? [] as roll, index (index)}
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
  {#if target && beat?.line}
    <Tag
      {camera}
      at={plus(placeOf(target, context.scene, context.brief), [0, 2.2])}
      side="above"
      tone="bare"
    >
      <span class="dice">
        {#each beat.line.dice as die, index (index)}
          <span class="die" style:animation-delay="{index * 70}ms"><Die {...die} /></span>
        {/each}
      </span>
    </Tag>
  {/if}
  {#each changed as { at, by, gone }, index (index)}
    <Tag {camera} {at} tone="bare">
      <span class={['hurt', { healed: by > 0 }]}>{gone ? '✖' : signed(by)}</span>
    </Tag>
  {/each}
  {#if beat?.upshot}
    {const [unit, upshot] = $derived(beat.upshot)}
    {const piece = $derived(playback.pieces.find((it) => it.unit === unit))}
    {#if piece}
      <Tag
        {camera}
        at={plus(piece.pose.at, [0, 1.2])}
        side="above"
        tone={upshot === 'prevailed' ? 'gold' : 'bad'}
      >
        <span class="upshot">{t(`upshot-${upshot}`)}</span>
      </Tag>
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
