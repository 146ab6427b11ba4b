<!-- @component A name, in the current language if it has two. -->
<script lang="ts">
  import type { Name } from '../../shelf/docs';
  import { renamed, wordsOf } from '../../shelf/names';

  interface Props {
    label: string;
    name: Name | undefined;
    onchange: (name: Name | undefined) => void;
  }

  let { label, name, onchange }: Props = $props();
</script>

<label class="field">
  <span class="dim small">{label}</span>
  <input
    type="text"
    value={wordsOf(name)}
    onchange={(event) => onchange(renamed(name, event.currentTarget.value.trim()))}
  />
</label>

<style>
  input {
    min-height: 2.4rem;
  }
</style>
