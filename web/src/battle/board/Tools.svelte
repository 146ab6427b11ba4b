<!-- @component Buttons in the table's corner: zoom, threat ranges and the ruler. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getDesk } from '../desk.svelte';

  const desk = getDesk();
  const { camera } = desk;
  // They go in the margin that the table leaves, above it or beside it.
  const across = $derived(
    camera.width / camera.height < desk.brief.field.width / desk.brief.field.depth,
  );
</script>

<div class={{ across }} role="group" aria-label={t('tools')}>
  <IconButton label={t('zoom-in')} icon="M10 4v12M4 10h12" onclick={() => camera.zoom(1.4)} />
  <IconButton
    label={t('zoom-all')}
    icon="M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5"
    onclick={() => camera.showAll()}
  />
  <IconButton
    label={t('threats')}
    icon="M10 4a6 6 0 1 0 .01 0M10 1v6M10 13v6M1 10h6M13 10h6"
    onclick={() => (desk.showThreats = !desk.showThreats)}
    pressed={desk.showThreats}
  />
  <IconButton
    label={t('ruler')}
    icon="M2 14L14 2l4 4L6 18zM6 10l2 2M9 7l2 2M12 4l2 2"
    onclick={() => desk.toggleRuler()}
    pressed={!!desk.ruler}
  />
</div>

<style>
  div {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    display: grid;
    gap: 0.25rem;
  }

  .across {
    grid-auto-flow: column;
  }

  div > :global(button) {
    width: 2.3rem;
    min-height: 2.3rem;
    background: #14171dd0;
  }
</style>
