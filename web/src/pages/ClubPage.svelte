<script lang="ts">
  import { isOwner } from '../api/http';
  import EventPage from '../club/EventPage.svelte';
  import Events from '../club/Events.svelte';
  import Projector from '../club/Projector.svelte';
  import { router } from '../router.svelte';

  const [, , id, part] = $derived(router.path.split('/'));
</script>

{#await isOwner() then owner}
  {#key router.path}
    {#if !id}
      <Events {owner} />
    {:else if part === 'screen'}
      <Projector {id} />
    {:else}
      <EventPage {id} {owner} />
    {/if}
  {/key}
{/await}
