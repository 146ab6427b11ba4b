<!-- @component A profile's portrait: one of the edition's pictures, or a new photo, cropped here. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { problemsOf } from '../api/problem';
  import type { Picture, Problem } from '../api/types';
  import { getAlbum, pictureIn } from '../art/album';
  import { t } from '../shelf/edition-words';
  import PhotoPicker from '../shelf/PhotoPicker.svelte';
  import { photoIn, pictureOf } from '../shelf/photos';
  import Problems from '../ui/Problems.svelte';
  import Cropper from './Cropper.svelte';
  import { whole, type Frame } from './framing';

  interface Props {
    name: string | undefined;
    /** Whether a photo is being cropped, and so is not yet his. */
    cropping: boolean;
    onchange: (name: string | undefined) => void;
    onphoto: (picture: Picture) => void;
  }

  let { name, cropping = $bindable(), onchange, onphoto }: Props = $props();

  const album = getAlbum();
  const shown = $derived(pictureIn(album, name));
  const names = $derived([...new Set([...Object.keys(album.pictures()), ...(name ? [name] : [])])]);
  let photo = $state.raw<ImageBitmap>();
  let frame = $state.raw<Frame>({ x: 0, y: 0, side: 1 });
  let problems = $state.raw<Problem[]>([]);

  const fail = (error: unknown): void => void (problems = problemsOf(error));

  function open(file: File): void {
    photoIn(file).then(
      (it) => ([photo, frame, cropping, problems] = [it, whole(it), true, []]),
      fail,
    );
  }

  function accept(cropped: ImageBitmap): void {
    const { x, y, side } = frame;
    pictureOf(cropped, [x - side / 2, y - side / 2, side, side]).then((picture) => {
      onphoto(picture);
      cropping = false;
    }, fail);
  }

  /** Saving the profile takes the photo as it is framed. */
  function acceptOnSubmit(within: HTMLElement): (() => void) | undefined {
    const form = within.closest('form');
    return form ? on(form, 'submit', () => photo && accept(photo)) : undefined;
  }
</script>

<fieldset class="stack">
  <legend class="dim small">{t('portrait')}</legend>
  {#if cropping && photo}
    <Cropper {photo} bind:frame />
    <p class="dim small">{t('portrait-help')}</p>
    <div
      class="row"
      {@attach acceptOnSubmit}
      {@attach (it) => it.scrollIntoView({ block: 'nearest' })}
    >
      <button type="button" class="primary grow" onclick={() => photo && accept(photo)}>
        {t('portrait-accept')}
      </button>
      <button type="button" onclick={() => (cropping = false)}>{t('cancel')}</button>
    </div>
  {:else}
    <div class="row">
      {#if shown}<img src={shown} alt="" />{/if}
      {#if names.length > 0}
        <select
          class="grow"
          aria-label={t('portrait')}
          bind:value={() => name ?? '', (picked) => onchange(picked || undefined)}
        >
          <option value="">{t('portrait-none')}</option>
          {#each names as it (it)}<option value={it}>{it}</option>{/each}
        </select>
      {/if}
      <PhotoPicker camera label={t('portrait-take')} onpick={open} />
      <PhotoPicker label={t('portrait-choose')} onpick={open} />
    </div>
  {/if}
  <Problems {problems} />
</fieldset>

<style>
  .row {
    scroll-margin-bottom: 11rem;
  }

  legend {
    padding: 0 0 0.1rem;
  }

  img {
    width: 2.7rem;
    height: 2.7rem;
    border-radius: 8px;
    object-fit: cover;
  }

  select {
    flex-basis: 8rem;
    align-self: stretch;
    width: 0;
  }
</style>
