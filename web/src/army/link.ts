// An army inside a link. It rides in the fragment, which a browser sends to no server.

export const SHARED_PATH = '/workshop/armies/shared';
/** An army of six units takes about 400. */
export const MOST_LETTERS = 32_000;
/** As for a file. */
const MOST_BYTES = 2 ** 20;
/** No piece this small can swell to much more than the limit. */
const PIECE = 1024;

export async function pack(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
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
    const reader = inPieces(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
    const parts: BlobPart[] = [];
    for (let size = 0; size <= most.bytes;) {
      const { done, value } = await reader.read();
      if (done) return new Blob(parts);
      parts.push(value);
      size += value.length;
    }
    await reader.cancel();
    return 'too-large';
  } catch {
    return 'damaged';
  }
}

function inPieces(bytes: Uint8Array): ReadableStream<BufferSource> {
  let sent = 0;
  return new ReadableStream({
    pull(stream) {
      if (sent < bytes.length) stream.enqueue(bytes.slice(sent, (sent += PIECE)));
      else stream.close();
    },
  });
}
