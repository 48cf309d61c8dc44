import type { Connection } from "../connection.ts";

/** A browser may still be reading the file for a while after the click. */
const KEEP_MS = 60_000;

/** Downloads a thread's steps as a Playwright test. A plain link could not send the key. */
export async function exportTest(connection: Connection, thread: string, title: string): Promise<void> {
  const href = URL.createObjectURL(await connection.file(`v1/threads/${encodeURIComponent(thread)}/export`));
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["thread"];
  const download = `${words.join("-").slice(0, 60)}.spec.ts`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
