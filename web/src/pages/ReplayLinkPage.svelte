<!-- @component Opens the battle that a link of a lab report carries in its fragment. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { problemsOf } from '../api/problem';
  import { unpack } from '../army/link';
  import { t } from '../lab/words';
  import { labReplayOf, studyInAddress } from '../battle/replay/opening';
  import { router } from '../router.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  /** A battle takes about 15,000 letters, and no record is over 32 MB. */
  const MOST = { letters: 4_000_000, bytes: 2 ** 25 };

  let fragment = $state(location.hash);
  let left = false;
  onDestroy(() => (left = true));

  async function open(packed: string): Promise<'damaged' | 'too-large' | null> {
    const file = await unpack(packed, MOST);
    if (typeof file === 'string') return file;
    const address = await labReplayOf(file, packed, studyInAddress() ?? '');
    // In this page's place, so that Back leads to the report.
    if (!left) router.go(address, true);
    return null;
  }
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

<TopBar />
<main class="message stack">
  {#await open(fragment.slice(1))}
    <h1>{t('loading')}</h1>
  {:then fault}
    {#if fault}
      <h1>{t('replay-link-refused')}</h1>
      <p class="bad" role="alert">{t(`replay-link-${fault}`)}</p>
    {/if}
  {:catch error}
    <h1>{t('replay-link-refused')}</h1>
    <Problems problems={problemsOf(error)} />
  {/await}
</main>
