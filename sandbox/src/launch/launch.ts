import type { Definition, SandboxLevel } from "@windowseat/protocol";
import type { EgressProxy } from "../egress/proxy.ts";
import { storageError } from "../profile/storage-error.ts";
import { type Workspace, giveToBrowser } from "../profile/workspace.ts";
import { browserAccount } from "./account.ts";
import { chromiumEnvironment, chromiumFlags, FEWER_PROCESSES } from "./flags.ts";
import { type Command, JAIL_PROXY_PORT, jailed } from "./jail.ts";
import { writePreferences } from "./preferences.ts";
import type { ChromiumProgram } from "./programs.ts";

interface Launch {
  chromium: ChromiumProgram;
  definition: Definition;
  level: SandboxLevel;
  workspace: Workspace;
  proxy: EgressProxy;
}

/** Readies the workspace and opens the proxy. Returns the command that starts the browser. */
export async function prepareLaunch({ chromium, definition, level, workspace, proxy }: Launch): Promise<Command> {
  await writePreferences(workspace).catch((error: unknown) => {
    throw storageError(`write to ${workspace.root}`, error);
  });
  const port = await proxy.listen(level === "jail" ? { path: workspace.proxySocket } : { host: "127.0.0.1", port: 0 });
  const { profile } = workspace;
  const args = chromiumFlags(definition, { profile, version: chromium.version, proxyPort: port ?? JAIL_PROXY_PORT });
  const command = { program: chromium.path, args, env: chromiumEnvironment(definition) };
  if (level === "jail") {
    await giveToBrowser(workspace.proxySocket);
    return jailed({ ...command, args: [...args, ...FEWER_PROCESSES] }, workspace);
  }
  const { PATH, HOME, TMPDIR } = process.env;
  return { ...command, env: { ...command.env, PATH, TMPDIR, HOME: browserAccount ? profile : HOME } };
}
