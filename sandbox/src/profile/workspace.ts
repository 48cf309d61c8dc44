import { existsSync } from "node:fs";
import { chmod, chown, lstat, mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { browserAccount } from "../launch/account.ts";

const PREFIX = "windowseat-";

/**
 * The plain files of one running browser. They are under the system's temporary folder because the browser's account
 * may be unable to reach the data folder, and a socket's path must be short. The browser can write only
 * `profile` and `artifacts`.
 */
export class Workspace {
  readonly root: string;
  readonly profile: string;
  readonly artifacts: string;
  readonly extension: string;
  readonly proxySocket: string;
  readonly policyFile: string;
  readonly #unsavedMark: string;

  private constructor(root: string) {
    this.root = root;
    this.profile = join(root, "profile");
    this.artifacts = join(root, "artifacts");
    this.extension = join(root, "extension");
    this.proxySocket = join(root, "proxy");
    this.policyFile = join(root, "policy.json");
    this.#unsavedMark = join(root, "unsaved");
  }

  static async create(): Promise<Workspace> {
    const workspace = new Workspace(await mkdtemp(join(await realpath(tmpdir()), PREFIX)));
    if (browserAccount) {
      await chown(workspace.root, 0, browserAccount.gid);
      await chmod(workspace.root, 0o710);
    }
    await makeBrowserFolder(workspace.profile);
    await makeBrowserFolder(workspace.artifacts);
    await mkdir(workspace.extension);
    await chmod(workspace.extension, 0o755);
    return workspace;
  }

  /** After a reboot anyone could have made a folder of the remembered name, so it must be this user's own. */
  static async find(root: string): Promise<Workspace | undefined> {
    const stat = await lstat(root).catch(() => undefined);
    const ours = stat?.isDirectory() && stat.uid === (process.getuid?.() ?? stat.uid);
    return ours && basename(root).startsWith(PREFIX) ? new Workspace(root) : undefined;
  }

  /** False while the profile is being unpacked or deleted, so that half a profile is never sealed. */
  get unsaved(): boolean {
    return existsSync(this.#unsavedMark);
  }

  async markUnsaved(): Promise<void> {
    await writeFile(this.#unsavedMark, "");
  }

  async placeExtension(files: Record<string, string>): Promise<string> {
    for (const [name, text] of Object.entries(files)) {
      await writeFile(join(this.extension, name), text);
      await chmod(join(this.extension, name), 0o644);
    }
    return this.extension;
  }

  async remove(): Promise<void> {
    await rm(this.#unsavedMark, { force: true });
    await rm(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

export async function makeBrowserFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  await giveToBrowser(path);
}

export async function giveToBrowser(path: string): Promise<void> {
  if (browserAccount) await chown(path, browserAccount.uid, browserAccount.gid);
}
