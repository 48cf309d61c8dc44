import { once } from "node:events";
import { LIMITS, megabytes, WindowseatError } from "@windowseat/protocol";
import { abortable, type CallContext } from "@windowseat/runtime";
import { z } from "zod";
import { bundledScript } from "../assets.ts";
import { escapeLookalikes } from "../snapshot/lines.ts";
import type { Tab } from "../tabs/tab.ts";
import type { TabSource } from "../tabs/window.ts";
import { formatOf } from "./formats.ts";
import { PARSE_FAULTS, type FileFormat, type ParseFault, type ParseRequest } from "./parser-api.ts";

const TO_A_PERSON = "Give it to the person, or get it from the site in another form.";

/** A file may have taken over the parser, so its answer is checked like any other input. */
const parsedSchema = z.union([
  z.object({ text: z.string().max(LIMITS.fileTextChars), cut: z.boolean() }),
  z.object({ fault: z.enum(PARSE_FAULTS), detail: z.string().max(200) }),
]);

function errorOf(fault: ParseFault, detail: string, name: string, format: FileFormat): WindowseatError {
  if (fault === "password") return new WindowseatError("refused", `${name} is locked by a password. ${TO_A_PERSON}`);
  if (fault === "unpacks_too_large")
    return new WindowseatError(
      "too_large",
      `${name} unpacks to more than ${megabytes(LIMITS.unpackedFileBytes)}, and is not read. Export less.`,
    );
  const what = `${name} is damaged, is locked, or is no ${format.toUpperCase()} file (${JSON.stringify(detail)}).`;
  return new WindowseatError("damaged", `${what} ${TO_A_PERSON}`);
}

async function runParser({ session }: Tab, request: ParseRequest): Promise<unknown> {
  await session.send("Network.setBlockedURLs", { urls: ["*"] });
  const loaded = await session.send("Runtime.evaluate", { expression: `${bundledScript("parser")}; globalThis` });
  if (loaded.exceptionDetails) throw new Error(`The parser did not start: ${loaded.result.description}`);
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: loaded.result.objectId,
    functionDeclaration: "function (request) { return this.parse(request); }",
    arguments: [{ value: request }],
    awaitPromise: true,
    returnByValue: true,
  });
  return result.value;
}

/**
 * The lines of a file. It is parsed in a tab of its own, so a bad file meets the same sandbox as a bad page, and one
 * that takes too long costs only that tab.
 */
export async function parseFile(
  source: TabSource,
  { name, bytes }: { name: string; bytes: Uint8Array },
  context: CallContext,
): Promise<string[]> {
  const [format, quoted] = [formatOf(name), JSON.stringify(name)];
  if (!format)
    throw new WindowseatError("refused", `${quoted} is not a PDF, CSV, XLSX, DOCX or text file. ${TO_A_PERSON}`);
  if (bytes.length > LIMITS.readFileBytes)
    throw new WindowseatError(
      "too_large",
      `${quoted} is over ${megabytes(LIMITS.readFileBytes)}, and is not read. ${TO_A_PERSON}`,
    );
  const tab = await source.openTab();
  using parsing = context.child().limitTo(LIMITS.readFileSeconds, TO_A_PERSON);
  using _ = parsing.waitingFor(`${quoted} to be read`);
  try {
    const crashed = once(tab, "crashed").then(() => ({ fault: "damaged", detail: "reading it crashed the parser" }));
    const answer = runParser(tab, {
      format,
      base64: Buffer.from(bytes).toString("base64"),
      mostUnpackedBytes: LIMITS.unpackedFileBytes,
      mostChars: LIMITS.fileTextChars,
    });
    const parsed = parsedSchema.parse(await abortable(Promise.race([answer, crashed]), parsing.signal));
    if ("fault" in parsed) throw errorOf(parsed.fault, parsed.detail, quoted, format);
    const lines = escapeLookalikes(parsed.text.replace(/[^\P{Cc}\n\t]/gu, "").trimEnd()).split("\n");
    return parsed.cut
      ? [...lines, `(The file goes on. Only its first ${LIMITS.fileTextChars} characters are read.)`]
      : lines;
  } finally {
    source.closeTab(tab).catch(() => {});
  }
}
