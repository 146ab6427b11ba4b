// Compressing, and unpacking what may be damaged or may swell without end.

/** No piece this small can swell to much more than a megabyte. */
const PIECE = 1024;

export function compress(content: Blob, format: CompressionFormat): Promise<Blob> {
  return new Response(content.stream().pipeThrough(new CompressionStream(format))).blob();
}

/** Throws if the bytes were cut short or altered, which their checksum gives away. */
export async function decompress(
  bytes: Uint8Array,
  format: CompressionFormat,
  mostBytes: number,
): Promise<Blob | 'too-large'> {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream(format)).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= mostBytes;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return 'too-large';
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
