<!-- @component For the server's owner: lets other devices in, and shuts them out. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { reach } from '../api/reach.svelte';
  import { t } from './sharing-words';
  import { Doing } from './doing.svelte';
  import Problems from './Problems.svelte';

  /** It `leads` where nothing can go on until the door is open. */
  let { leads = false }: { leads?: boolean } = $props();

  const { door, owner, addresses = [] } = $derived({ ...reach.said });
  const doing = new Doing();
  let warned = $state(false);

  function turn(open: boolean): void {
    warned = false;
    void doing.run(() => reach.turnDoor(open));
  }

  onMount(() => void (reach.said ?? doing.run(() => reach.refresh())));
</script>

{#if door === false && owner}
  <button class={{ primary: leads }} onclick={() => turn(true)}>
    {t('door-open')}
  </button>
  {#if leads}<p class="dim small">{t('door-about')}</p>{/if}
{:else if door === false}
  <p class="dim small">{t('door-owner-only')}</p>
{:else if door && owner}
  <div class="row">
    <p class="small grow {addresses.length > 0 ? 'good' : 'bad'}" role="status">
      {t(addresses.length > 0 ? 'door-is-open' : 'door-no-network')}
    </p>
    <button class={{ primary: warned }} onclick={() => (warned ? turn(false) : (warned = true))}>
      {t('door-shut')}
    </button>
  </div>
  {#if warned}<p class="warning small" role="alert">{t('door-shut-warning')}</p>{/if}
{/if}
{#if owner && addresses.length > 1}
  <label class="field">
    <span class="dim small">{t('door-address')}</span>
    <select bind:value={() => reach.origin ?? '', (it) => reach.pick(it)}>
      {#each addresses as it (it)}<option>{it}</option>{/each}
    </select>
  </label>
{/if}
<Problems problems={doing.problems} />
