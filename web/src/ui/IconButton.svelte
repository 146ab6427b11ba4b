<!-- @component A square button that shows a line drawing, 20 units across, for its label. -->
<script lang="ts">
  interface Props {
    label: string;
    icon: string;
    onclick: () => void;
    pressed?: boolean;
    disabled?: boolean;
  }

  let { label, icon, onclick, pressed, disabled = false }: Props = $props();
</script>

<button title={label} aria-label={label} aria-pressed={pressed} {disabled} {onclick}>
  <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true"><path d={icon} /></svg>
</button>

<style>
  button {
    flex: none;
    width: 2.7rem;
    padding: 0;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
