<!-- @component A labelled list to choose several things from. -->
<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    choices: { id: Id; name: string }[];
    ids: Id[];
  }

  let { label, choices, ids = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend class="dim small">{label}</legend>
  <div class="row">
    {#each choices as { id, name } (id)}
      <label><input type="checkbox" value={id} bind:group={ids} /> {name}</label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2.4rem;
    padding: 0 0.8rem 0 0.5rem;
    border-radius: 6px;
    background: var(--bar);
    overflow-wrap: anywhere;
  }
</style>
