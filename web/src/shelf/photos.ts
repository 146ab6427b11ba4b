// A person's photo on its way to being a picture. Only its pixels leave the page.
import { post } from '../api/http';
import { Refusal } from '../api/problem';
import type { Picture } from '../api/types';
import { base64Of } from './files';

/** Of what the game keeps. */
export const PICTURE_SIDE = 256;

/** It comes upright, in any format that the browser shows. */
export function photoIn(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file).catch(() => Promise.reject(Refusal.local('not-a-photo')));
}

/** A part of a photo, scaled down and written by the game. */
export async function pictureOf(
  photo: ImageBitmap,
  [left, top, width, height] = [0, 0, photo.width, photo.height],
): Promise<Picture> {
  const scale = Math.min(1, PICTURE_SIDE / Math.max(width, height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = canvas.getContext('2d');
  if (pen) pen.imageSmoothingQuality = 'high';
  pen?.drawImage(photo, left, top, width, height, 0, 0, canvas.width, canvas.height);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return post('edition/picture', { base64: await base64Of(file ?? new Blob()) });
}
