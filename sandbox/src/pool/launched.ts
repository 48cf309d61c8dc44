import { type CdpSession, type Chromium, WindowseatError, asWindowseatError } from "@windowseat/protocol";
import { abortable, withDeadline } from "@windowseat/runtime";
import { openSession, rootSession } from "../cdp/session.ts";
import { openTransport } from "../cdp/transport.ts";
import { EgressProxy } from "../egress/proxy.ts";
import { thisMachine } from "../egress/route.ts";
import { ChromiumProcess } from "../launch/chromium-process.ts";
import { sandboxLevel } from "../launch/jail.ts";
import { prepareLaunch } from "../launch/launch.ts";
import { findChromium } from "../launch/programs.ts";
import type { Logins } from "../profile/logins.ts";
import type { Workspace } from "../profile/workspace.ts";
import type { PoolOptions } from "./options.ts";

export const START_MS = 60_000;
export const LATE_START =
  "Chromium did not start in 60 s. Try again, or lower WINDOWSEAT_MAX_BROWSERS if the machine is overloaded.";

/** A Chromium that is up and attached to, and has loaded no page. */
export interface Launched<Attachment> {
  readonly process: ChromiumProcess;
  readonly session: CdpSession;
  readonly attachment: Attachment;
  /** It can be given one owner, once. */
  assign(browserId: string, logins: Logins): void;
  /** Resolves when no process is left: true if Chromium closed its profile in good order. */
  readonly gone: Promise<boolean>;
}

/** If this rejects, nothing is left running. */
export async function launch<Attachment>(
  workspace: Workspace,
  options: PoolOptions<Attachment>,
): Promise<Launched<Attachment>> {
  const { definition, settings } = options;
  const [program, level] = await Promise.all([findChromium(settings), sandboxLevel(settings)]);
  let owner: { id: string; logins: Logins } | undefined;
  const proxy = new EgressProxy({
    ...definition,
    ...thisMachine,
    isOwnAddress: (to) => options.isOwnAddress(to),
    bridge: async () => owner && options.bridgeOf?.(owner.id),
  });

  async function connect(child: ChromiumProcess): Promise<Launched<Attachment>> {
    // The tab is asked for at once, so that Chromium opens it while `whileStarting` keeps this thread busy.
    const blank = { url: "about:blank", newWindow: true, ...definition.viewport };
    const opening = Promise.all([
      rootSession(child.connection).send("Target.createTarget", blank),
      openSession(child.connection),
    ]);
    options.whileStarting?.();
    const [{ targetId }, session] = await opening.catch(async () => {
      await child.exited;
      throw new WindowseatError("setup", `Chromium did not start (${child.lastWords}). Run \`windowseat doctor\`.`);
    });
    const chromium: Chromium = {
      openSession: () => openSession(child.connection),
      openTransport: () => openTransport(child.connection),
      firstTabId: targetId,
      artifactsDir: workspace.artifacts,
      placeExtension: (files) => workspace.placeExtension(files),
      egressFailure: (url) => proxy.failures.of(url),
      noteStorageChange: (change) => owner?.logins.note(change),
      get siteHistory() {
        if (!owner) throw new Error("A browser that has no owner was asked about its sites.");
        return owner.logins.siteHistory;
      },
      ended: child.ended,
      kill: (why) => child.kill(why),
    };
    return {
      process: child,
      session,
      attachment: await abortable(options.attach(chromium), child.ended),
      assign(id, logins) {
        if (owner) throw new Error("A browser that has an owner was given another.");
        owner = { id, logins };
      },
      gone: child.exited.finally(() => proxy.close()),
    };
  }

  let child: ChromiumProcess | undefined;
  try {
    const command = await prepareLaunch({ chromium: program, definition, level, workspace, proxy });
    child = new ChromiumProcess(command, (error) => options.onError(asWindowseatError(error)));
    return await withDeadline(connect(child), START_MS, LATE_START);
  } catch (error) {
    child?.kill("it failed to start");
    await child?.exited;
    proxy.close();
    throw error;
  }
}
