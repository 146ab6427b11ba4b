<!-- @component A labelled number that must be given. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    whole?: boolean;
    min?: number;
    max?: number;
  }

  let { label, value = $bindable(), whole = true, min, max }: Props = $props();
</script>

<label class="field">
  <span class="dim small">{label}</span>
  <input type="number" required step={whole ? 1 : 'any'} {min} {max} bind:value />
</label>

<style>
  label > input {
    min-height: 2.4rem;
  }
</style>
