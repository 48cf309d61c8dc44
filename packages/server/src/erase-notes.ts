import { messageOf, type Runs } from "@windowseat/protocol";
import { reportFailure } from "@windowseat/runtime";
import type { BrowserHost } from "@windowseat/service";

function report(error: unknown): void {
  reportFailure(
    "an erased browser's notes are still kept",
    error,
    `windowseat: an erased browser's notes are still kept: ${messageOf(error)}. Delete them in Studio.`,
  );
}

/** Notes are listed first, so that a browser which starts meanwhile is not taken for gone. */
async function eraseOrphans(host: BrowserHost, runs: Runs): Promise<void> {
  const noted = (await runs.notes()).filter(({ name }) => name === host.definition.name);
  for (const { browserId, site } of noted) {
    if ((await host.listBrowsers({ id: browserId })).browsers.length === 0) await runs.deleteNotes({ browserId, site });
  }
}

/** Erases a browser's notes with it. Returns the function that stops this. */
export function eraseNotesWithBrowsers(host: BrowserHost, runs: Runs): () => void {
  // For browsers that were erased while nothing listened. An agent's own store may also serve other data folders.
  if (runs.isStoreLent) eraseOrphans(host, runs).catch(report);
  return host.subscribe((event) => {
    if (event.type === "browser" && event.state === "erased") runs.deleteNotes({ browserId: event.id }).catch(report);
  });
}
