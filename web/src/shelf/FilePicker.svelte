<!-- @component A button that asks for a file, and then for its encoding if that is not Unicode. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { readingsOf, unicodeOf, type Reading } from './encodings';

  interface Props {
    label: string;
    /** Text comes in UTF-8, however it was saved. Anything else comes as it is. */
    onpick: (file: File) => void;
  }

  let { label, onpick }: Props = $props();

  /** Past the limit for every kind of file, so a longer one is refused whatever it says. */
  const MOST_READ = 2 ** 26;

  let picker: HTMLInputElement;
  let unclear = $state.raw<{ name: string; readings: Reading[] } | null>(null);

  async function picked(): Promise<void> {
    const file = picker.files?.[0];
    // The same file may be picked again once it is mended.
    picker.value = '';
    if (!file) return;
    // Whoever gets a file that cannot be read says so.
    const buffer = file.size < MOST_READ ? await file.arrayBuffer().catch(() => null) : null;
    const bytes = new Uint8Array(buffer ?? []);
    const text = unicodeOf(bytes);
    const readings = text ? [] : readingsOf(bytes);
    if (readings.length > 0) unclear = { name: file.name, readings };
    else onpick(text ? new File([text], file.name) : file);
  }

  function choose(text: string, name: string): void {
    onpick(new File([text], name));
    unclear = null;
  }
</script>

<button type="button" onclick={() => picker.click()}>{label}</button>
<!-- No `accept`: an iPhone greys out files whose extension it does not know, such as .toml. -->
<input type="file" hidden bind:this={picker} onchange={picked} />
{#if unclear}
  {const { name, readings } = $derived(unclear)}
  <Dialog title={t('encoding-title')} onclose={() => (unclear = null)}>
    <p>{t('encoding-question', { file: name })}</p>
    {#each readings as { encoding, text, names } (encoding)}
      <button type="button" class="reading" onclick={() => choose(text, name)}>
        <span translate="no">{names.join(', ')}</span>
        <span class="dim small">{encoding}</span>
      </button>
    {/each}
    <p class="dim small">{t('encoding-none')}</p>
  </Dialog>
{/if}

<style>
  .reading {
    display: grid;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.5rem 0.8rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .small {
    font-weight: 400;
  }
</style>
