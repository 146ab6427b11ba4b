<!-- @component One of the event's armies, one of this browser's own, or a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { parameter } from '../address';
  import type { Catalog, Content, EventView, Muster } from '../api/types';
  import { hostsDoc } from '../battle/online/hosts-edition';
  import { keepEdition } from '../edition/keep';
  import { ARMIES_PATH } from '../paths';
  import { router } from '../router.svelte';
  import ArmyPicker from '../setup/ArmyPicker.svelte';
  import { errand } from '../setup/errand.svelte';
  import { offersOf } from '../setup/offers';
  import { contentOf } from '../setup/start';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { FORMAT } from '../shelf/docs';
  import { Edition } from '../shelf/edition';
  import FilePicker from '../shelf/FilePicker.svelte';
  import { shelfOf } from '../shelf/shelf.svelte';
  import { t } from './words';

  interface Props {
    view: EventView;
    terms: Muster;
    catalog: Catalog;
    onchange: () => void;
  }

  let { view, terms, catalog, onchange }: Props = $props();

  const edition = $derived(new Edition(hostsDoc(terms), terms.rules));
  let id = $state(
    untrack(() => {
      const built = parameter('army');
      if (built && shelfOf('army').get(built)) return built;
      const offered = offersOf('army', catalog, edition);
      return (offered.find((it) => it.id === terms.armies[0]) ?? offered[0])?.id ?? '';
    }),
  );
  let file = $state.raw<File | null>(null);

  $effect(() => {
    void [id, file];
    untrack(onchange);
  });

  /** The builder goes by the edition in use, so that becomes the event's. */
  function build(): void {
    const doc = hostsDoc(terms);
    activeEdition.id = doc ? keepEdition(doc) : '';
    const limits = Object.fromEntries(Object.entries(view.limits).filter(([, it]) => it !== null));
    errand.to = { path: router.path, limits: { format: FORMAT, name: view.name, ...limits } };
    router.go(ARMIES_PATH);
  }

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
  <div class="row">
    <button type="button" class="grow" onclick={build}>{t('club-build-army')}</button>
    <FilePicker label={t('club-army-file')} onpick={(it) => (file = it)} />
  </div>
{/if}
