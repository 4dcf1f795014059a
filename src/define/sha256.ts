import { sha256 as digestOf } from '@noble/hashes/sha2.js';

/** The hash of a text in UTF-16, high byte first, as eight unsigned words. */
export function sha256(text: string): number[] {
  // No encoder of the platform writes UTF-16.
  const bytes = new Uint8Array(2 * text.length);
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    bytes[2 * index] = unit >> 8;
    bytes[2 * index + 1] = unit;
  }
  const digest = new DataView(digestOf(bytes).buffer);
  return [0, 4, 8, 12, 16, 20, 24, 28].map((offset) => digest.getUint32(offset));
}
