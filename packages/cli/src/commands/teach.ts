import {
  endOfHandoff,
  parseOrThrow,
  procedureNameSchema,
  procedureThread,
  WindowseatError,
  type BrowserService,
  type Caller,
  type Params,
} from "@windowseat/protocol";
import type { ProjectFlags } from "../project.ts";
import { withService } from "../reach-service.ts";

interface TeachFlags extends ProjectFlags {
  url?: string;
  thread?: string;
  user?: string;
  demonstration?: string;
  param?: Params;
}

async function demonstration(service: BrowserService, caller: Caller, url: string): Promise<string> {
  const { id, link } = await service.demonstrate({ ...caller, url });
  console.log(`Open this link, do the job once, and press "Hand back":\n${link}`);
  const { state } = await endOfHandoff(service, id);
  if (state === "handed_back") return id;
  throw new WindowseatError("cancelled", `The demonstration ended as ${state}, so nothing was written. Teach again.`);
}

export async function teach(name: string, flags: TeachFlags): Promise<void> {
  parseOrThrow(procedureNameSchema, name, { subject: "The procedure's name" });
  if (flags.url === undefined && flags.thread === undefined) {
    throw new WindowseatError("bad_input", "Give --url to do the job yourself, or --thread to take an agent's steps.");
  }
  const thread = flags.thread ?? procedureThread(name);
  const { path, version, steps, params, outputs } = await withService(flags, async (service) => {
    const shown = flags.url && (await demonstration(service, { threadId: thread, userId: flags.user }, flags.url));
    const lesson = { thread, demonstration: shown ?? flags.demonstration, params: flags.param };
    return service.teachProcedure({ name, ...lesson }).catch((error: unknown) => {
      if (shown)
        console.error(`What you did is kept. In place of --url, give: --thread ${thread} --demonstration ${shown}`);
      throw error;
    });
  });
  console.log(`Wrote ${path}, version ${version}:`);
  for (const [index, { intent, warning }] of steps.entries())
    console.log(`${index + 1}. ${intent}${warning ? `\n   Warning: ${warning}` : ""}`);
  console.log(`Parameters: ${params.map((param) => param.name).join(", ") || "none"}`);
  if (outputs.length > 0)
    console.log(`Outputs: ${outputs.map((output) => `${output.name} (${output.kind})`).join(", ")}`);
}
