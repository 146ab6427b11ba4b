<!-- @component A link to hand to another device: as text to copy, and as a QR code. -->
<script lang="ts">
  import { connection } from '#connection';
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import { reach } from '../api/reach.svelte';
  import { t } from './sharing-words';
  import Door from './Door.svelte';
  import Problems from './Problems.svelte';
  import Later from './Later.svelte';

  /** A `bare` one offers the door only while that is shut. */
  let { path, label, bare = false }: { path: string; label: string; bare?: boolean } = $props();

  /** A longer link makes a code too fine to scan, or none at all. */
  const MOST_SCANNED = 1000;

  let field = $state<HTMLInputElement>();
  let outcome = $state<'copied' | 'copy-by-hand'>();

  async function copy(link: string): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      outcome = 'copied';
    } catch {
      // A page on plain http has no clipboard, but it may still copy what is selected.
      outcome = document.execCommand('copy') ? 'copied' : 'copy-by-hand';
    }
  }
</script>

{#await reach.refresh() then}
  {const origin = $derived(reach.origin)}
  {const link = $derived((origin ?? location.origin) + addressOf(path))}
  <div class="link">
    <input
      type="text"
      readonly
      value={link}
      aria-label={label}
      bind:this={field}
      onfocus={() => field?.select()}
    />
    <button class="primary" onclick={() => copy(link)}>{t('copy')}</button>
  </div>
  <p class="small good" role="status">{outcome ? t(outcome) : ''}</p>
  {#if origin}
    {#if link.length <= MOST_SCANNED}<Later part={import('./QrCode.svelte')} {link} />{/if}
  {:else if connection.takesGuests}
    <p class="callout small">{t('loopback-only')}</p>
  {/if}
  {#if !bare || !origin}<Door leads />{/if}
{:catch error}
  <Problems problems={problemsOf(error)} />
{/await}

<style>
  .link {
    display: flex;
    gap: 0.4rem;
  }

  input {
    flex: 1;
    text-overflow: ellipsis;
  }

  [role='status']:empty {
    margin-top: -0.6rem;
  }
</style>
