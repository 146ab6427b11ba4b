import { copyOf } from '../shelf/shelf.svelte';
import type { EditionDoc } from '../shelf/docs';
import { editions } from '../shelf/edition';
import { essenceOf } from '../shelf/names';

/** Puts an edition on the shelf beside the others, unless it is there already. Gives its id. */
export function keepEdition(doc: EditionDoc): string {
  const essence = essenceOf(copyOf(doc));
  return editions.read().find((it) => essenceOf(it.doc) === essence)?.id ?? editions.add(doc);
}
