import { asWindowseatError, type Imported, type StorageState } from "@windowseat/protocol";
import { abortable, withDeadline } from "@windowseat/runtime";
import pRetry, { type Options } from "p-retry";
import { Logins } from "../profile/logins.ts";
import { restoreLogins } from "../profile/restore-logins.ts";
import { SavedProfile } from "../profile/saved-profile.ts";
import { exportLogins, importLogins } from "../profile/storage-state.ts";
import type { Workspace } from "../profile/workspace.ts";
import { LATE_START, launch, START_MS, type Launched } from "./launched.ts";
import type { PoolOptions } from "./options.ts";
import type { Occupant } from "./slots.ts";
import type { Spares } from "./spares.ts";

const BEFORE_STOP_MS = 5000;
const CLOSE_MS = 10_000;
/** What a browser leaves is dropped unless it is sealed now, so a store that is away is waited for. */
const THROUGH_OUTAGE: Options = {
  retries: Infinity,
  maxRetryTime: 45_000,
  maxTimeout: 1000,
  shouldRetry: ({ error }) => asWindowseatError(error).code === "store_unavailable",
};

export interface LoginAccess {
  /** Rejects with `browser_lost` if the browser died before its cookies could be read. */
  saveLogins: () => Promise<void>;
  exportLogins: (openOrigins: string[]) => Promise<StorageState>;
  importLogins: (state: StorageState) => Promise<Imported>;
}

export interface RunningBrowser<Attachment> extends Occupant, LoginAccess {
  readonly attachment: Attachment;
  readonly pid: number | undefined;
  memoryBytes?: number;
  kill(why: string): void;
}

interface Owned<Attachment> {
  launched: Launched<Attachment>;
  workspace: Workspace;
  saved: SavedProfile;
  logins: Logins;
  unlock: () => void;
}

function running<Attachment>(owned: Owned<Attachment>, options: PoolOptions<Attachment>): RunningBrowser<Attachment> {
  const { launched, workspace, saved, logins, unlock } = owned;
  const { process: child, session, attachment } = launched;
  const report = (error: unknown): void => options.onError(asWindowseatError(error));
  let closedByUs = false;

  async function close(): Promise<void> {
    const late = "The browser's tabs could not be noted before it stopped.";
    const noteTabs = async (): Promise<void> => options.beforeStop(attachment);
    await withDeadline(noteTabs(), BEFORE_STOP_MS, late).catch(report);
    await logins.save(session).catch(report);
    closedByUs = true;
    session.send("Browser.close").catch(() => {});
    child.announceEnd("it was stopped");
    await withDeadline(child.exited, CLOSE_MS, "").catch(() => child.kill("it did not close"));
  }

  async function putAway(): Promise<void> {
    const isClean = (await launched.gone) && closedByUs;
    if (saved.lost.aborted) return saved.discard(workspace);
    await pRetry(() => logins.save().then(() => saved.seal(workspace)), THROUGH_OUTAGE);
    if (isClean) await logins.dropStorageChanges();
  }

  const browser: RunningBrowser<Attachment> = {
    attachment,
    pid: child.pid,
    ended: child.ended,
    kill: (why) => child.kill(why),
    async saveLogins() {
      if (closedByUs) return;
      child.ended.throwIfAborted();
      await logins.save(session);
    },
    exportLogins: (openOrigins) => exportLogins(session, logins, openOrigins),
    importLogins: (state) => importLogins(session, logins, state),
    async stop() {
      if (!child.ended.aborted) await close();
      await putAway().finally(unlock);
    },
  };
  saved.lost.addEventListener("abort", () => {
    browser.endedFor = "lease_lost";
    child.kill("this node lost its lease on it");
  });
  return browser;
}

/** From the sealed profile to a running browser. If any step fails, nothing is left running and what was saved is as it was. */
export async function startBrowser<Attachment>(
  id: string,
  options: PoolOptions<Attachment>,
  spares: Spares<Attachment>,
): Promise<RunningBrowser<Attachment>> {
  const saved = new SavedProfile(options.settings.dataDir, id, options.vault, options.profiles);
  const unlock = await saved.lock();
  let [workspace, launched]: [Workspace?, Launched<Attachment>?] = [];
  try {
    const contents = await saved.read();
    // Chromium opens its storage as it starts, so only cookies can be given to one that is running already.
    const spare = contents.isOnlyCookies ? await spares.take() : undefined;
    ({ workspace, launched } = spare ?? {});
    workspace = await saved.open(contents, workspace);
    launched ??= await launch(workspace, options);
    const restored = abortable(restoreLogins(launched.session, contents.journal), launched.process.ended);
    await withDeadline(restored, START_MS, LATE_START);
    const logins = new Logins(saved, contents.journal, workspace.profile);
    launched.assign(id, logins);
    saved.lost.throwIfAborted();
    return running({ launched, workspace, saved, logins, unlock }, options);
  } catch (error) {
    launched?.process.kill("it failed to start");
    await launched?.gone;
    await Promise.resolve(workspace && saved.discard(workspace)).finally(unlock);
    throw saved.lost.aborted ? saved.lost.reason : error;
  }
}
