<!-- @component What can be done to one entry of a list. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';

  const ICONS = {
    edit: 'M2 14l1-4 8-8 3 3-8 8zM9 4l3 3',
    duplicate: 'M6 6h8v8H6zM3 10H2V2h8v1',
    delete: 'M2 4h12M6 4V2h4v2M4 4l1 10h6l1-10',
    reset: 'M2 2v5h5M2.5 7a5.7 5.7 0 1 1 1 4.5',
  };

  let { does, name, onclick }: { does: keyof typeof ICONS; name: string; onclick: () => void } =
    $props();
</script>

<button aria-label="{t(`ruleset-${does}`)}: {name}" title={t(`ruleset-${does}`)} {onclick}>
  <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true"><path d={ICONS[does]} /></svg>
</button>

<style>
  path {
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>
