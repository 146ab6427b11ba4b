<!-- @component A form that enters a player with an army. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetchCatalog, lookUp } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Content, EventView, Muster } from '../api/types';
  import Problems from '../ui/Problems.svelte';
  import ArmyChoice from './ArmyChoice.svelte';
  import { Doing } from '../ui/doing.svelte';
  import { limitsOf } from './terms';

  interface Props {
    id: string;
    view: EventView;
    label: string;
    enter: (army: Content | null) => Promise<unknown>;
    /** The field for his name. */
    children: Snippet;
  }

  let { id, view, label, enter, children }: Props = $props();

  const doing = new Doing();
  const event = $derived(id);
  let choice = $state<{ chosen(): Promise<Content> }>();

  function submit(press: SubmitEvent): void {
    press.preventDefault();
    void doing.run(async () => enter((await choice?.chosen()) ?? null));
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  {#await Promise.all( [lookUp<Muster>(`events/${event}/terms`), fetchCatalog()] ) then [terms, catalog]}
    <ArmyChoice
      {view}
      {terms}
      {catalog}
      onchange={() => (doing.problems = [])}
      bind:this={choice}
    />
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
  <p class="dim small">{limitsOf(view)}</p>
  <Problems problems={doing.problems} />
  <button class="primary" disabled={!choice}>{label}</button>
</form>
