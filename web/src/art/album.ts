// The pictures that profiles' portraits are among: the edition's in use, unless a page has its own.
import { getContext, setContext } from 'svelte';
import type { Contents, Picture } from '../api/types';

export type Pictures = Contents['pictures'];

interface Album {
  pictures: () => Pictures;
  keep?: (name: string, picture: Picture) => void;
}

const KEY = Symbol('album');

export function setAlbum(album: Album): void {
  setContext(KEY, album);
}

export function getAlbum(): Album {
  return getContext(KEY);
}

/** A name is an author's, and may be `constructor`. */
export function pictureIn({ pictures }: Album, name: string | undefined): Picture | undefined {
  return name && Object.hasOwn(pictures(), name) ? pictures()[name] : undefined;
}
