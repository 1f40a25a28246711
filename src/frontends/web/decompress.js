/*! fflate and fzstd: copyright Arjun Barrett, under the MIT licence. */
import { Decompress as Inflate } from "fflate";
import { Decompress as Zstandard } from "fzstd";

/**
 * The browser's own decompression cannot be waited for, and lacks zstd. Bytes go in a few at a time, so that a small
 * file that swells without end is stopped early.
 * @type {Decompress} Gives null unless the bytes are sound and make exactly `size`.
 */
export function decompress(bytes, method, size) {
  const step = 64;
  const plain = new Uint8Array(size);
  let length = 0;
  const take = (/** @type {Uint8Array} */ part) => {
    plain.set(part, length);
    length += part.length;
  };
  try {
    const stream = method === "zstd" ? new Zstandard(take) : new Inflate(take);
    for (let at = 0; at < bytes.length; at += step) stream.push(bytes.slice(at, at + step), at + step >= bytes.length);
  } catch {
    return null;
  }
  return length === size ? plain : null;
}
