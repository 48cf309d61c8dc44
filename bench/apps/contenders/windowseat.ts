// Does a job's steps in as few calls of Windowseat's tools as a capable model could.
import { setTimeout as sleep } from "node:timers/promises";
import { overStdio, windowseat } from "../../support/servers.ts";
import type { Server } from "../server.ts";
import { isGiven, stepsFor, targetsOf, type Script, type Step, type Target } from "../steps.ts";
import type { Contender } from "./contender.ts";
import { call, type Call, type ToolCaller, type Visit } from "./meter.ts";
import { idIn, showsChanges } from "./windowseat-results.ts";

const MOST_SNAPSHOTS = 12;
const BATCH_SECONDS = 120;
/** After these, the ids that were shown are still the ones to use. */
const KEEPS_THE_PAGE = new Set(["fill", "select", "check", "drag"]);

type Action = { op: string } & Record<string, unknown>;

/** Does steps over any MCP client of Windowseat whose browser has the secret `PASSWORD`. */
export class WindowseatUser {
  readonly calls: Call[] = [];
  readonly #client: ToolCaller;
  readonly #url: string;
  readonly #visit: Visit;
  #batch: Action[] = [];
  /** The results that describe the present page, newest first. */
  #shown: string[] = [];

  constructor(client: ToolCaller, url: string, visit: Visit) {
    this.#client = client;
    this.#url = url;
    this.#visit = visit;
  }

  async perform(script: Script, given: string[]): Promise<void> {
    this.#batch = [];
    for (const step of stepsFor("ours", script)) {
      if (step.op === "read") {
        await this.#send();
        continue;
      }
      if (step.op === "goto") this.#shown = [];
      const aims = [];
      for (const target of targetsOf(step)) aims.push(await this.#aim(target, step, given));
      this.#batch.push(this.#actionFor(step, aims));
    }
    await this.#send();
  }

  #actionFor(step: Step, [aim, to]: { id?: number }[]): Action {
    const { op } = step;
    switch (step.op) {
      case "goto":
        return { op, url: this.#url + step.path };
      case "fill":
        return { op, ...aim, value: step.text };
      case "upload":
        return { op, ...aim, files: [step.file] };
      case "drag":
        return { op, ...aim, to: to?.id, ...step.at };
      default:
        return { ...step, target: undefined, ...aim };
    }
  }

  /** Names the target if that is enough. Otherwise it takes the id, for which the batch so far may have to run. */
  async #aim(target: Target, step: Step, given: string[]): Promise<{ id?: number; role?: string; name?: string }> {
    const { role, name, hint, near, nth } = target;
    const needsId = step.op === "drag" || name === undefined || (hint ?? near ?? nth) !== undefined;
    if (!needsId) {
      if (this.#visit === "first" && !isGiven(target, given)) await this.#see(target);
      return { role, name };
    }
    if (this.#batch.some(({ op }) => !KEEPS_THE_PAGE.has(op))) await this.#send();
    return { id: await this.#see(target) };
  }

  async #see(target: Target): Promise<number> {
    const find = (): number | undefined => this.#shown.map((result) => idIn(result, target)).find(Boolean);
    if (!find()) await this.#send();
    for (let snapshots = 0; snapshots < MOST_SNAPSHOTS; snapshots++) {
      const id = find();
      if (id) return id;
      // A page that is still loading gets the time that a model's turn would give it.
      await sleep(1000 * snapshots);
      await this.#call("browser_snapshot", {});
    }
    throw new Error(`No result shows ${JSON.stringify(target)}.`);
  }

  async #send(): Promise<void> {
    const actions = this.#batch.splice(0);
    if (actions.length > 0) await this.#call("browser_run", { actions, timeoutSeconds: BATCH_SECONDS });
  }

  async #call(tool: string, input: Record<string, unknown>): Promise<void> {
    const made = await call(this.#client, tool, input);
    this.calls.push(made);
    this.#shown = [made.result, ...(showsChanges(made.result) ? this.#shown : [])];
    if (made.failed) throw new Error(made.result.split("\n")[0]);
  }
}

/** A `browser.ts` that has the application's password as a secret. */
export function declarationFor({ password }: Server): string {
  const options = { secrets: { PASSWORD: { value: password, hosts: ["127.0.0.1"] } } };
  return `import { defineBrowser } from "windowseat";
    export const browser = defineBrowser(${JSON.stringify(options)});`;
}

export async function startWindowseat(app: Server, visit: Visit): Promise<Contender> {
  const server = await overStdio({ ...windowseat("mcp"), files: { "browser.ts": declarationFor(app) } });
  const user = new WindowseatUser(server.client, app.url, visit);
  return {
    calls: new Map([[visit, user.calls]]),
    perform: (script, given) => user.perform(script, given),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
