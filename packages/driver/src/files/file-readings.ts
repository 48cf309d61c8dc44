import { hash } from "node:crypto";
import type { ToolInput } from "@windowseat/protocol";
import type { CallContext } from "@windowseat/runtime";
import { elementInTab } from "../actions/targets.ts";
import { look } from "../tabs/looking.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { downloadEmbedded } from "./embedded.ts";
import { parseFile } from "./parse-file.ts";

/** Reads a window's files for its snapshots. It keeps the last one, since a model reads a file part by part. */
export class FileReadings {
  readonly #window: BrowserWindow;
  #last: { digest: string; lines: string[] } | undefined;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  /** The download that a snapshot asks for, by its name or by the id of an embedded PDF. */
  async nameIn({ file, within }: ToolInput<"browser_snapshot">, context: CallContext): Promise<string | undefined> {
    if (file !== undefined || within === undefined) return file;
    const element = await look(this.#window, context, async (tab) => elementInTab(this.#window, tab, within));
    return downloadEmbedded(this.#window, element, context);
  }

  async linesOf(name: string, context: CallContext): Promise<string[]> {
    const bytes = await this.#window.files.read(name);
    const digest = `${name} ${hash("sha1", bytes)}`;
    if (this.#last?.digest !== digest)
      this.#last = { digest, lines: await parseFile(this.#window.source, { name, bytes }, context) };
    return this.#last.lines;
  }
}
