<!-- @component A labelled list to choose one thing from. -->
<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    choices: { id: Id; name: string }[];
    id: Id;
  }

  let { label, choices, id = $bindable() }: Props = $props();
</script>

<label class="field">
  <span class="dim small">{label}</span>
  <select bind:value={id}>
    {#each choices as it (it.id)}<option value={it.id}>{it.name}</option>{/each}
  </select>
</label>
