// A file inside a link. It rides in the fragment, which a browser sends to no server.
import { compress, decompress } from '../storage/packing';

export const SHARED_PATH = '/workshop/armies/shared';
/** An army of six units takes about 400. */
export const MOST_LETTERS = 32_000;
/** As for a file. */
const MOST_BYTES = 2 ** 20;

export async function pack(file: BlobPart): Promise<string> {
  const packed = await compress(new Blob([file]), 'deflate');
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The file that was packed. Its checksum gives away a link that was cut short or altered. */
export async function unpack(
  fragment: string,
  most = { letters: MOST_LETTERS, bytes: MOST_BYTES },
): Promise<Blob | 'damaged' | 'too-large'> {
  if (fragment.length > most.letters) return 'too-large';
  try {
    // A link at the end of a sentence picks up its punctuation.
    const letters = decodeURIComponent(fragment).replace(/\s|[.,;:!?)>»"']+$/g, '');
    const base64 = letters.replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await decompress(bytes, 'deflate', most.bytes);
  } catch {
    return 'damaged';
  }
}
