import { WindowseatError } from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";

export async function exportTest(name: string | undefined, flags: ProjectFlags & { thread?: string }): Promise<void> {
  const { thread: threadId } = flags;
  if ((name === undefined) === (threadId === undefined))
    throw new WindowseatError("bad_input", "Give either a procedure's name or --thread.");
  const test = await withService(flags, (service) =>
    threadId === undefined ? service.exportProcedure({ name: name ?? "" }) : service.exportThread({ threadId }),
  );
  process.stdout.write(test);
}
