<!-- @component Saves a battle's record as a file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { saveRecord } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Problem } from '../api/types';
  import Problems from '../ui/Problems.svelte';

  let { battle, grow, children }: { battle: string; grow?: boolean; children: Snippet } = $props();

  let problems = $state<Problem[]>([]);

  function save(): void {
    problems = [];
    saveRecord(battle).catch((error) => (problems = problemsOf(error)));
  }
</script>

<button class={{ grow }} onclick={save}>{@render children()}</button>
<Problems {problems} />
