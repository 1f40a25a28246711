import { unzipSync, ZipPassThrough, zipSync } from "fflate";

/** @param {Uint8Array} bytes */
function checksumOf(bytes) {
  const entry = Object.assign(new ZipPassThrough(""), { ondata() {} });
  entry.push(bytes, true);
  return entry.crc >>> 0;
}

/**
 * Those that the archive's directory lists, in its order. fflate passes over them.
 * @param {Uint8Array} bytes
 */
function listedChecksums(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== 0x06054b50) --end;
  let at = view.getUint32(end + 16, true);
  return Array.from({ length: short(end + 10) }, () => {
    const checksum = view.getUint32(at + 16, true);
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    return checksum;
  });
}

/** @param {Uint8Array} bytes */
function entriesOf(bytes) {
  /** @type {import("fflate").UnzipFileInfo[]} */
  const entries = [];
  try {
    unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  } catch {
    return null;
  }
  return entries;
}

/** @type {Zip} */
export const zip = {
  pack: (files) => zipSync(Object.fromEntries(files)),
  // A file that is not compressed comes out at the size that it takes up, whatever it says.
  sizes: (bytes) => entriesOf(bytes)?.map((entry) => (entry.compression === 0 ? entry.size : entry.originalSize)) ?? [],
  unpack(bytes) {
    try {
      const names = entriesOf(bytes)?.map((entry) => entry.name);
      if (!names) return null;
      const [files, checksums] = [unzipSync(bytes), listedChecksums(bytes)];
      const isSound = names.length === checksums.length && names.every((name, at) => checksumOf(files[name]) === checksums[at]);
      return isSound ? names.map((name) => [name, files[name]]) : null;
    } catch {
      return null;
    }
  },
};
