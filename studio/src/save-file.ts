/** A browser may still be reading the file for a while after the click. */
const KEEP_MS = 60_000;

/** Downloads `file` under a name that is made of the words of `title`. */
export function saveFile(file: Blob, title: string, ending: string): void {
  const href = URL.createObjectURL(file);
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["thread"];
  Object.assign(document.createElement("a"), { href, download: words.join("-").slice(0, 60) + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
