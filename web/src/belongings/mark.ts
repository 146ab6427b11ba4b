/** A short text that tells one long text from another. A page on plain HTTP has no `crypto.subtle`. */
export function markOf(text: string): string {
  let [a, b] = [0x811c9dc5, 0x050c5d1f];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ (a >>> 15), 0x01000193);
  }
  return [a, b].map((lane) => (lane >>> 0).toString(36)).join('.');
}
