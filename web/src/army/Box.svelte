<!-- @component A unit's four places and four posts, to press and to drop figures on. -->
<script lang="ts" module>
  export interface UnitProps {
    unit: ArmyUnitDoc;
    index: number;
    editor: Editor;
    drag: Drag;
    appraising: Appraising;
  }
</script>

<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyUnitDoc } from '../shelf/docs';
  import type { Drag } from './drag.svelte';
  import { centreOf, halfFor, radiusOf, slotsOf } from './drawing';
  import type { Editor } from './editor.svelte';
  import Formation from './Formation.svelte';
  import Lawn from './Lawn.svelte';
  import { idOf, occupant, type Slot } from './places';

  let { unit, index, editor, drag, appraising }: UnitProps = $props();

  const radius = $derived(radiusOf(unit, appraising));
  const half = $derived(halfFor(radius));
  const share = (length: number): string => `${(length / half) * 50}%`;

  function labelOf(slot: Slot, key: string | undefined): string {
    const place = 'post' in slot ? `post-${slot.post}` : `${slot.rank}-${slot.file}`;
    const who = key === undefined ? t('muster-empty') : appraising.nameOf(key);
    return `${t(`muster-slot-${place}`)}: ${who}`;
  }

  function press(event: MouseEvent, slot: Slot): void {
    editor.press(slot);
    // By keyboard, the palette would be many stops away.
    if (editor.waiting && event.detail === 0) {
      document.querySelector<HTMLElement>('#palette .pick')?.focus();
    }
  }
</script>

<div class="lawn">
  <Lawn width={7} depth={5} />
  <div class={['box', (editor.held ?? drag.carried) && 'inviting']}>
    <Formation {unit} {appraising} />
    {#each slotsOf(index) as slot (idOf(slot))}
      {const key = $derived(occupant(unit, slot))}
      {const [x, y] = $derived(centreOf(slot, unit, radius))}
      {const over = $derived(drag.carried?.over && idOf(drag.carried.over) === idOf(slot))}
      <button
        id={idOf(slot)}
        class={[key === undefined ? 'empty' : 'taken', 'post' in slot && 'post', over && 'over']}
        style:left={share(x + half)}
        style:top={share(y + half)}
        style:width={share('post' in slot && key !== undefined ? 2 * radius : 1)}
        data-slot={JSON.stringify(slot)}
        title={labelOf(slot, key)}
        aria-label={labelOf(slot, key)}
        aria-pressed={editor.isChosen(slot)}
        onclick={(event) => press(event, slot)}
        onpointerdown={(event) => key !== undefined && drag.begin(event, { key, from: slot })}
        onkeydown={({ key: pressed }) => {
          if (key !== undefined && ['Delete', 'Backspace'].includes(pressed)) editor.dismiss(slot);
        }}
      >
        {#if key === undefined}{'post' in slot ? '★' : '+'}{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .lawn {
    position: relative;
    isolation: isolate;
  }

  .box {
    position: relative;
    max-width: 15.5rem;
    margin: auto;
  }

  button,
  button:hover {
    position: absolute;
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 50%;
    background: none;
    color: #fff;
    font-size: 1.3rem;
    translate: -50% -50%;
    scroll-margin-block: 11rem;
  }

  .taken {
    cursor: grab;
    touch-action: none;
  }

  .empty.post {
    border: 2px dashed #ffffff80;
    color: #ffffffa0;
    font-size: 1rem;
    scale: 0.88;
  }

  .inviting .empty {
    border-color: #fff;
    background: #ffffff38;
  }

  button:hover {
    box-shadow: 0 0 0 2px #fff;
  }

  button.over,
  button[aria-pressed='true'] {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 1rem 4px #000a;
  }
</style>
