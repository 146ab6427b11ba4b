<!-- @component A ring on the table where a lesson wants a press: first the unit, then its goal. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import type { Point } from '../../table/geometry';
  import { getLabels } from '../../table/labels.svelte';
  import Tag from '../../table/Tag.svelte';
  import { MARK_RADIUS, wantedPress } from './wanted';

  const context = getBattleContext();
  const { controls } = context;
  const labels = getLabels();

  const mark = $derived.by(() => {
    const task = context.now.lesson?.task;
    const wanted = wantedPress(context);
    if (!task || !controls.myTurn || (wanted !== 'mark' && wanted !== 'unit')) return null;
    const unit = context.scene.units[task.unit];
    const [at, radius, words] =
      wanted === 'mark'
        ? [task.mark, MARK_RADIUS, 'coach-press']
        : [unit?.tray?.at, unit?.attached === null ? 1.55 : 2.2, 'coach-select'];
    return at ? { at, radius, words } : null;
  });

  function press(at: Point): void {
    const unit = context.now.lesson?.task?.unit ?? null;
    if (controls.unit === unit) controls.point(at, null, true);
    else void controls.select(unit);
  }
</script>

{#if mark}
  {const { left, top, right, bottom } = $derived(labels.boxOf(mark.at, mark.radius))}
  <div
    data-mark
    style:left="{left}px"
    style:top="{top}px"
    style:width="{right - left}px"
    style:height="{bottom - top}px"
  ></div>
  <Tag at={mark.at} radius={mark.radius + 0.15} side="below" tone="gold" rank={6}>
    <!-- It says where to press, so it is pressed. The table must not take that for a spot. -->
    <button
      tabindex="-1"
      onpointerdown={(event) => event.stopPropagation()}
      onclick={() => press(mark.at)}
    >
      {t(mark.words)}
    </button>
  </Tag>
{/if}

<style>
  div {
    position: absolute;
    border: 4px solid var(--gold);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #14171db0,
      inset 0 0 0 2px #14171db0,
      0 0 18px 4px #f7c53b90;
    animation: beckon 0.8s ease-in-out infinite alternate;
  }

  button,
  button:hover {
    min-height: 0;
    margin: -0.6em -0.9em;
    padding: 0.6em 0.9em;
    background: none;
    pointer-events: auto;
  }

  @keyframes beckon {
    to {
      scale: 1.12;
    }
  }
</style>
