<!-- @component The strip of buttons by the table: a hint, zoom, threat ranges, the ruler, sound, the log. -->
<script lang="ts">
  import HintButton from './advice/HintButton.svelte';
  import { t } from '../i18n/language.svelte';
  import BackToLab from './replay/BackToLab.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { getBattleContext } from './context.svelte';
  import SoundButton from './SoundButton.svelte';

  /** Whether the log has the panel to itself, on a screen that is too small for both. */
  let { reading = $bindable() }: { reading: boolean } = $props();

  const context = getBattleContext();
  const { camera } = context;
</script>

<div role="group" aria-label={t('tools')}>
  <span class="grow">
    <BackToLab />
    {#if context.hinting.offered && context.now.turn && !context.replay.active}<HintButton />{/if}
  </span>
  <IconButton label={t('zoom-in')} icon="M10 4v12M4 10h12" onclick={() => camera.zoom(1.4)} />
  <IconButton
    label={t('zoom-all')}
    icon="M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5"
    onclick={() => camera.showAll()}
  />
  <IconButton
    label={t('threats')}
    icon="M10 4a6 6 0 1 0 .01 0M10 1v6M10 13v6M1 10h6M13 10h6"
    onclick={() => (context.threats.shown = !context.threats.shown)}
    pressed={context.threats.shown}
  />
  <IconButton
    label={t('ruler')}
    icon="M2 14L14 2l4 4L6 18zM6 10l2 2M9 7l2 2M12 4l2 2"
    onclick={() => context.toggleRuler()}
    pressed={!!context.ruler}
  />
  <SoundButton />
  <span class="log">
    <IconButton
      label={t('log')}
      icon="M3 5h1M7 5h10M3 10h1M7 10h10M3 15h1M7 15h10"
      onclick={() => (reading = !reading)}
      pressed={reading}
    />
  </span>
</div>

<style>
  div,
  span {
    display: flex;
    gap: 0.25rem;
  }

  div {
    grid-area: tools;
    container: tools / inline-size;
  }

  div :global(:is(button, a)) {
    min-height: var(--tool, 2.4rem);
  }

  div :global(button[title]) {
    width: clamp(1.5rem, 12cqw, 2.4rem);
  }

  .log {
    display: none;
  }

  @media (max-aspect-ratio: 1/1), (max-height: 520px) {
    .log {
      display: flex;
    }
  }
</style>
