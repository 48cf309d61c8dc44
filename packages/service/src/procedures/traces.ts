import type { BrowserWindow } from "@windowseat/driver";
import type { CallContext } from "@windowseat/runtime";

const DOWNLOAD_PATIENCE_MS = 60_000;

const openedByRuns = new WeakSet<object>();

/** Steps name tabs by their number, so a tab that an earlier run left would be taken for one of this run's. */
export async function closeLeftTabs(window: BrowserWindow, isOwnWindow: boolean): Promise<void> {
  const left = window.tabs.slice(1).filter((tab) => isOwnWindow || openedByRuns.has(tab));
  for (const tab of left) await window.source.closeTab(tab);
}

/** Notes the downloads and the tabs that a run brings about. */
export class Traces implements Disposable {
  readonly downloads: string[];
  readonly #window: BrowserWindow;
  readonly #tabsBefore: Set<object>;
  #hasLostOne = false;
  readonly #note = ({ kept }: { kept?: string }): void => {
    if (kept === undefined) this.#hasLostOne = true;
    else this.downloads.push(kept);
  };

  constructor(window: BrowserWindow, earlier: string[] = []) {
    this.downloads = [...earlier];
    this.#window = window;
    this.#tabsBefore = new Set(window.tabs);
    window.on("downloadEnded", this.#note);
  }

  /** Waits for the files that are on their way, and says what is wrong if one has not arrived. */
  async awaitDownloads(context: CallContext): Promise<string | undefined> {
    const { downloading } = this.#window;
    await context.until(
      "a download",
      Math.min(DOWNLOAD_PATIENCE_MS, context.remainingMs / 2),
      () => downloading.size === 0,
    );
    const [late] = downloading.values();
    if (late) return `the download of ${JSON.stringify(late)} has not finished. Fetch it from this thread later.`;
    return this.#hasLostOne ? "a download broke off or was too large. Look at the site." : undefined;
  }

  [Symbol.dispose](): void {
    this.#window.off("downloadEnded", this.#note);
    for (const tab of this.#window.tabs) if (!this.#tabsBefore.has(tab)) openedByRuns.add(tab);
  }
}
