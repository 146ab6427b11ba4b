<!-- @component An army's units to put figures into, and the palette to take them from. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../i18n/language.svelte';
  import type { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import { Drag } from './drag.svelte';
  import type { Editor } from './editor.svelte';
  import Palette from './Palette.svelte';
  import UnitCard from './UnitCard.svelte';

  interface Props {
    army: ArmyDoc;
    editor: Editor;
    appraising: Appraising;
    /** The most that the army may cost. */
    most: number | undefined;
    /** What stands above the units. */
    children: Snippet;
  }

  let { army, editor, appraising, most, children }: Props = $props();

  const drag = new Drag(untrack(() => editor));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') editor.release();
    const elsewhere = event.target instanceof Element && event.target.closest('input, dialog');
    if (event.code === 'KeyZ' && (event.ctrlKey || event.metaKey) && !elsewhere) editor.undo();
  }
</script>

<svelte:window {onkeydown} />

<main aria-busy={!appraising.current}>
  <Palette {editor} {drag} {appraising} {most} />
  <div class="stack">
    {@render children()}
    <div class="units">
      {#each army.units as unit, index (index)}
        <UnitCard {unit} {index} {editor} {drag} {appraising} />
      {/each}
      <button class="add" onclick={() => editor.change((it) => it.units.push({ front: [] }))}>
        {t('muster-unit-add')}
      </button>
    </div>
  </div>
  {#if drag.carried}
    <div class="carried" style:left="{drag.carried.x}px" style:top="{drag.carried.y}px">
      <Portrait
        look={appraising.profile(drag.carried.key)?.look ?? ''}
        picture={appraising.profile(drag.carried.key)?.picture}
        side="red"
      />
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 23rem minmax(0, 1fr);
    align-items: start;
    gap: 1.2rem;
    max-width: 100rem;
    margin: auto;
    padding: 1rem;
  }

  .units {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.7rem;
  }

  .add {
    min-height: 5rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
    background: none;
    font-size: 1.1rem;
  }

  .add:hover {
    background: var(--card);
  }

  .carried {
    position: fixed;
    z-index: 3;
    font-size: 5.5rem;
    line-height: 1;
    translate: -50% -60%;
    pointer-events: none;
  }

  @media (width <= 760px) {
    main {
      display: block;
      padding: 0.75rem 0.75rem 11rem;
    }
  }
</style>
