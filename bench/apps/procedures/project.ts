// A Windowseat server with one application's password, reached through its HTTP API alone.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { overHttp, windowseat } from "../../support/servers.ts";
import type { ToolCaller } from "../contenders/meter.ts";
import { declarationFor, WindowseatUser } from "../contenders/windowseat.ts";
import type { Values } from "../job.ts";
import type { Server } from "../server.ts";
import type { Script, Upload } from "../steps.ts";

const LONGEST_CALL_MS = 330_000;
const THREAD = "bench";

const resultSchema = z.object({ isError: z.boolean(), text: z.string() });
const runSchema = z.object({
  status: z.string(),
  ms: z.number(),
  outputs: z.record(z.string(), z.unknown()),
  adaptations: z.array(z.object({ step: z.number(), from: z.string(), to: z.string() })),
  stop: z
    .object({ step: z.number(), message: z.string(), candidates: z.array(z.object({ target: z.string() })) })
    .optional(),
  handoff: z.object({ id: z.string() }).optional(),
});
export type Run = z.infer<typeof runSchema>;

/** Whose steps make a procedure: some of the thread's calls, or a demonstration. */
export type Lesson = { calls: string[] } | { demonstration: string };

export class Project implements AsyncDisposable {
  /** Where the procedures are. */
  readonly folder: string;
  readonly app: Server;
  readonly #server: Awaited<ReturnType<typeof overHttp>>;

  private constructor(app: Server, folder: string, server: Awaited<ReturnType<typeof overHttp>>) {
    this.app = app;
    this.folder = folder;
    this.#server = server;
  }

  static async open(app: Server): Promise<Project> {
    const folder = join(app.folder, "procedures");
    await mkdir(folder);
    const { args, env } = windowseat("serve", "--port", "0");
    const files = { "browser.ts": declarationFor(app) };
    return new Project(
      app,
      folder,
      await overHttp({ args, env: { ...env, WINDOWSEAT_PROCEDURES_DIR: folder }, files }),
    );
  }

  fileOf(name: string): string {
    return join(this.folder, `${name}.yaml`);
  }

  async #post(path: string, body: object): Promise<unknown> {
    const response = await fetch(`${this.#server.url}/v1/${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${this.#server.key}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(LONGEST_CALL_MS),
    });
    if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
    return response.json();
  }

  async call(tool: string, input: unknown, callId?: string): Promise<z.infer<typeof resultSchema>> {
    return resultSchema.parse(await this.#post(`threads/${THREAD}/tools/${tool}`, { input, callId }));
  }

  /** Does the steps with the tools, as an agent would. */
  async perform(script: Script, given: string[] = []): Promise<{ calls: string[] }> {
    const calls: string[] = [];
    const callTool: ToolCaller["callTool"] = async ({ name, arguments: input }) => {
      calls.push(crypto.randomUUID());
      const { isError, text } = await this.call(name, input, calls.at(-1));
      return { isError, content: [{ type: "text", text }] };
    };
    await new WindowseatUser({ callTool }, this.app.url, "familiar").perform(script, given);
    return { calls };
  }

  /** Logins stay, and whatever a failed run left on the page goes. */
  async closeWindow(): Promise<void> {
    await this.#post(`threads/${THREAD}/close`, {});
  }

  async demonstrate(url: string): Promise<{ id: string; link: string }> {
    const handoff = await this.#post("demonstrations", { thread: THREAD, url });
    return z.object({ id: z.string(), link: z.string() }).parse(handoff);
  }

  async endHandoff(id: string): Promise<void> {
    await this.#post(`handoffs/${id}/end`, {});
  }

  async teach(name: string, lesson: Lesson, params: Values): Promise<void> {
    await this.#post(`procedures/${name}/teach`, { thread: THREAD, ...lesson, params });
  }

  async run(name: string, params: Values, uploads: Upload[]): Promise<Run> {
    const files = uploads.map((file) => ({
      name: file.name,
      base64: "text" in file ? Buffer.from(file.text).toString("base64") : file.base64,
    }));
    const run = runSchema.parse(await this.#post(`procedures/${name}/runs`, { thread: THREAD, params, files }));
    // Nobody comes, and the next run needs the window.
    if (run.handoff) await this.endHandoff(run.handoff.id);
    return run;
  }

  [Symbol.asyncDispose](): PromiseLike<void> {
    return this.#server[Symbol.asyncDispose]();
  }
}
