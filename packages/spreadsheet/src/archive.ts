import { unzipSync } from "fflate";

/** The size that a ZIP archive, such as an XLSX or DOCX file, declares for its contents. Nothing is unpacked. */
export function unpackedSize(archive: Uint8Array): number {
  let total = 0;
  unzipSync(archive, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}
