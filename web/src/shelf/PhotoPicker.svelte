<!-- @component A button that asks for a photo: from the files, or straight from a phone's camera. -->
<script lang="ts">
  interface Props {
    label: string;
    camera?: boolean;
    onpick: (file: File) => void;
  }

  let { label, camera = false, onpick }: Props = $props();

  let picker: HTMLInputElement;

  function picked(): void {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) onpick(file);
  }
</script>

<button type="button" class={{ camera }} onclick={() => picker.click()}>{label}</button>
<input
  type="file"
  accept="image/*"
  capture={camera ? 'environment' : undefined}
  hidden
  bind:this={picker}
  onchange={picked}
/>

<style>
  @media not (pointer: coarse) {
    .camera {
      display: none;
    }
  }
</style>
