import {
  LIMITS,
  parseOrThrow,
  storageStateSchema,
  WindowseatError,
  type Caller,
  type StorageState,
} from "@windowseat/protocol";
import writeFileAtomic from "write-file-atomic";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";
import { readTextFile } from "../text-file.ts";

interface LoginsFlags extends ProjectFlags {
  thread?: string;
  user?: string;
}

function callerOf({ thread, user }: LoginsFlags): Caller {
  if (thread === undefined && user === undefined)
    throw new WindowseatError("bad_input", 'Say whose logins these are: --user under scope "user", and else --thread.');
  return { threadId: thread ?? `logins:${user}`, userId: user };
}

function readState(path: string): StorageState {
  const remedy = "Give the file that Playwright's context.storageState({ path }) writes.";
  const text = readTextFile(path, LIMITS.uploadBytes, remedy);
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    // The parser's message is dropped, since it quotes the file.
    throw new WindowseatError("bad_input", `${path} is not whole JSON in UTF-8. ${remedy}`);
  }
  return parseOrThrow(storageStateSchema, given, { subject: path, remedy });
}

export async function importLogins(path: string, flags: LoginsFlags): Promise<void> {
  const request = { ...callerOf(flags), storageState: readState(path) };
  const { cookies, origins, skipped, owner, scope } = await withService(flags, (service) =>
    service.importLogins(request),
  );
  console.log(
    `Imported into the browser of the ${scope} ${JSON.stringify(owner)}. Cookies: ${cookies}. Origins with localStorage: ${origins}.`,
  );
  for (const line of skipped) console.error(line);
}

export async function exportLogins(path: string, flags: LoginsFlags): Promise<void> {
  const caller = callerOf(flags);
  const state = await withService(flags, (service) => service.exportLogins(caller));
  await writeFileAtomic(path, `${JSON.stringify(state, null, 2)}\n`, { mode: 0o600 });
  console.log(
    `Wrote ${path}. Cookies: ${state.cookies.length}. Origins with localStorage: ${state.origins.length}. Whoever has the file is signed in.`,
  );
}
