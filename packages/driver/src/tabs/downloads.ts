import { constants } from "node:fs";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { LIMITS, megabytes, messageOf, type CdpSession } from "@windowseat/protocol";
import type { BrowserWindow } from "./window.ts";

/** The browser can write to the folder, so what is there could be a link to a file of the host, or of any size. */
async function readPlainFile(path: string): Promise<Buffer> {
  await using file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  const found = await file.stat();
  if (!found.isFile() || found.size > LIMITS.downloadBytes) throw new Error("it is not the file that was announced");
  return await file.readFile();
}

/** Hands each download to the window whose frame began it. */
export async function watchDownloads(
  session: CdpSession,
  folder: string,
  windowOf: (frameId: string) => BrowserWindow | undefined,
): Promise<void> {
  const running = new Map<string, { window: BrowserWindow; name: string; tooLarge?: boolean }>();
  const cancel = (guid: string): void => void session.send("Browser.cancelDownload", { guid }).catch(() => {});

  async function finish(guid: string, completed: boolean): Promise<void> {
    const download = running.get(guid);
    if (!download) return;
    running.delete(guid);
    const { window, name, tooLarge } = download;
    const path = join(folder, guid);
    try {
      if (tooLarge) throw new Error(`it is larger than ${megabytes(LIMITS.downloadBytes)}`);
      if (!completed) throw new Error("the site broke it off");
      const bytes = await readPlainFile(path);
      const kept = await window.files.keep(name, bytes);
      window.notices.downloaded(kept, bytes.length);
      window.emit("downloadEnded", { kept });
    } catch (error) {
      window.notices.add(`The download of ${JSON.stringify(name)} failed: ${messageOf(error)}.`);
      window.emit("downloadEnded", {});
    } finally {
      window.downloading.delete(guid);
      await rm(path, { force: true }).catch(() => {});
    }
  }

  session.on("Browser.downloadWillBegin", ({ guid, frameId, suggestedFilename }) => {
    const window = windowOf(frameId);
    if (!window || !/^[\w-]+$/.test(guid)) return cancel(guid);
    running.set(guid, { window, name: suggestedFilename });
    window.downloadBeganAt = Date.now();
    window.downloading.set(guid, suggestedFilename);
  });
  session.on("Browser.downloadProgress", ({ guid, state, totalBytes, receivedBytes }) => {
    const download = running.get(guid);
    if (download && Math.max(totalBytes, receivedBytes) > LIMITS.downloadBytes) {
      download.tooLarge = true;
      cancel(guid);
    }
    if (state !== "inProgress") void finish(guid, state === "completed");
  });
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allowAndName",
    downloadPath: folder,
    eventsEnabled: true,
  });
}
