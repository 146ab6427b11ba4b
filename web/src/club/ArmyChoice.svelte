<!-- @component One of the event's armies, one of this browser's own, or a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalog, Content, Muster } from '../api/types';
  import { hostsDoc } from '../battle/online/hosts-edition';
  import ArmyPicker from '../setup/ArmyPicker.svelte';
  import { offersOf } from '../setup/offers';
  import { contentOf } from '../setup/start';
  import { Edition } from '../shelf/edition';
  import FilePicker from '../shelf/FilePicker.svelte';
  import { t } from './words';

  let { terms, catalog, onchange }: { terms: Muster; catalog: Catalog; onchange: () => void } =
    $props();

  const edition = $derived(new Edition(hostsDoc(terms), terms.rules));
  let id = $state(
    untrack(() => {
      const offered = offersOf('army', catalog, edition);
      return (offered.find((it) => it.id === terms.armies[0]) ?? offered[0])?.id ?? '';
    }),
  );
  let file = $state.raw<File | null>(null);

  $effect(() => {
    void [id, file];
    untrack(onchange);
  });

  /** The game reads a file under the event's rules, and says what is wrong with it. */
  export async function chosen(): Promise<Content> {
    return file ? { file: await file.slice(0, 2 ** 20).text() } : contentOf('army', id);
  }
</script>

{#if file}
  <p class="row">
    <b class="grow">{file.name}</b>
    <button type="button" onclick={() => (file = null)}>{t('club-other-army')}</button>
  </p>
{:else}
  <ArmyPicker side="red" {catalog} yours {edition} bind:id />
  <FilePicker label={t('club-army-file')} onpick={(it) => (file = it)} />
{/if}
