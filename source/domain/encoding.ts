export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Judges by a file's first bytes: its byte-order mark, or else where its zero bytes fall. */
export function detectEncoding(start: Uint8Array): Encoding {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';

  const sample = start.subarray(0, 512);
  const zeros = [0, 0];
  sample.forEach((byte, offset) => {
    if (byte === 0) zeros[offset % 2]++;
  });
  const [even, odd] = zeros;
  const many = sample.length / 8;
  if (odd > many && odd > 8 * even) return 'utf-16le';
  if (even > many && even > 8 * odd) return 'utf-16be';
  return 'utf-8';
}

/** A whole file as text. Bytes that are not Unicode come from an older Windows program. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // As a stream, because some versions of Node otherwise decode it as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Not if it has zero bytes, or starts as a document that holds its text in a form of its own. */
export const isPlainText = (text: string): boolean => !/\0|^%PDF-|^\{\\rtf/.test(text);
