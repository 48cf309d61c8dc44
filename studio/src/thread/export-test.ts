import type { Connection } from "../connection.ts";
import { saveFile } from "../save-file.ts";

/** Downloads a thread's steps as a Playwright test. A plain link could not send the key. */
export async function exportTest(connection: Connection, thread: string, title: string): Promise<void> {
  saveFile(await connection.file(`v1/threads/${encodeURIComponent(thread)}/export`), title, ".spec.ts");
}
