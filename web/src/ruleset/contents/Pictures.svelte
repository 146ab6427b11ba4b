<!-- @component An edition's pictures, for portraits and chapters. -->
<script lang="ts">
  import { problemsOf } from '../../api/problem';
  import type { Problem } from '../../api/types';
  import { t } from '../../shelf/edition-words';
  import { fileKeyFor } from '../../shelf/keys';
  import PhotoPicker from '../../shelf/PhotoPicker.svelte';
  import { photoIn, pictureOf } from '../../shelf/photos';
  import Problems from '../../ui/Problems.svelte';
  import type { Editing } from '../editing.svelte';
  import Entry from './Entry.svelte';

  let { editing }: { editing: Editing } = $props();

  const { pictures } = $derived(editing.edition.contents);
  let problems = $state.raw<Problem[]>([]);

  async function add(file: File): Promise<void> {
    try {
      const picture = await pictureOf(await photoIn(file));
      const name = fileKeyFor(file.name.replace(/\.\w+$/, ''), Object.keys(pictures));
      editing.keepPicture(name, picture);
      problems = [];
    } catch (error) {
      problems = problemsOf(error);
    }
  }
</script>

<section class="card stack" aria-label={t('edition-pictures')}>
  <div class="row">
    <h2 class="grow">{t('edition-pictures')}</h2>
    <PhotoPicker label={t('edition-add-picture')} onpick={add} />
  </div>
  {#each Object.entries(pictures) as [name, picture] (name)}
    <Entry {name} {picture} onremove={() => editing.removePicture(name)} />
  {/each}
  <Problems {problems} />
  <p class="dim small">{t('edition-pictures-note')}</p>
</section>
