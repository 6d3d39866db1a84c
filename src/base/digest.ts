const FNV = { offset: 0x811c9dc5, prime: 0x01000193 };

/** Eight hexadecimal digits that tell texts apart, though not securely: FNV-1a over UTF-16 units. Project files keep them. */
export function digestOf(text: string): string {
  let hash = FNV.offset;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV.prime);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
