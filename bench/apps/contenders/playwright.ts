// Does a job's steps in as few calls and tokens of Playwright MCP's tools as a capable model could.
//
// Its actions take refs, which only a snapshot or a search shows. To learn the least that a model must read, this takes
// a snapshot before each step that does not count, and counts a reading only if the step's ref has not been read yet.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/client";
import pRetry from "p-retry";
import { overStdio, playwrightMcp } from "../../support/servers.ts";
import type { Server } from "../server.ts";
import { isGiven, PASSWORD, stepsFor, targetsOf, type Script, type Step, type Target } from "../steps.ts";
import type { Contender } from "./contender.ts";
import { call, tokensOf, VISITS, type Call, type Visit } from "./meter.ts";
import { elementIn, type Element } from "./playwright-results.ts";

const PATIENCE = { retries: Infinity, factor: 1, minTimeout: 300, maxRetryTime: 20_000 };

/** A page that is still starting replaces its elements, and their refs. A model's turn gives it this long, uncounted. */
const MODEL_TURN_MS = 2000;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
/** The server types a secret in place of its bare name. */
const typed = (text: string): string => (text === PASSWORD ? "PASSWORD" : text);

function fieldFor(step: Step, element: Element | undefined): object | undefined {
  if (!element) return undefined;
  const field = { target: element.ref, name: element.name };
  if (step.op === "fill") return { ...field, type: "textbox", value: typed(step.text) };
  if (step.op === "check") return { ...field, type: element.role === "radio" ? "radio" : "checkbox", value: "true" };
  if (step.op === "select" && step.values.length === 1) return { ...field, type: "combobox", value: step.values[0] };
  return undefined;
}

/** A search for the lines of these targets, and of the text that tells them from their like. */
function patternFor(targets: Target[]): string {
  const terms = targets.flatMap((target) => {
    const { role = "", name, near } = target.peer ?? target;
    return [escaped(name ?? `- ${role}`), ...(near === undefined ? [] : [escaped(near)])];
  });
  return [...new Set(terms)].join("|");
}

class PlaywrightUser {
  readonly calls = new Map<Visit, Call[]>(VISITS.map((visit) => [visit, []]));
  readonly #read: Record<Visit, string> = { first: "", familiar: "" };
  readonly #client: Client;
  readonly #url: string;
  readonly #folder: string;

  constructor(client: Client, url: string, folder: string) {
    this.#client = client;
    this.#url = url;
    this.#folder = folder;
  }

  async perform(script: Script, given: string[]): Promise<void> {
    const steps = stepsFor("peer", script);
    for (let [step] = steps; step; [step] = steps) {
      const targets = targetsOf(step);
      const page = targets.length > 0 ? await this.#pageWith(targets) : undefined;
      const find = (target: Target): Element | undefined => page && elementIn(page.result, target);
      // One call fills all the fields that follow, as far as they are on the page already.
      const fields = steps.map((next) => fieldFor(next, targetsOf(next).map(find)[0]));
      const form = fields.slice(0, [...fields, undefined].indexOf(undefined));
      const taken = steps.splice(0, Math.max(1, form.length));
      if (page) await this.#readFor(taken.flatMap(targetsOf), steps, page, given);
      const refs = targets.map((target) => find(target)?.ref);
      const [next] = steps;
      if (form.length <= 1 && step.op === "fill") {
        const submit = (next?.op === "press" && next.key === "Enter" && Boolean(steps.shift())) || undefined;
        await this.#act("browser_type", { target: refs[0], text: typed(step.text), submit });
      } else if (form.length > 0) await this.#act("browser_fill_form", { fields: form });
      else await this.#do(step, refs);
    }
  }

  async #do(step: Step, [target, endTarget]: (string | undefined)[]): Promise<void> {
    switch (step.op) {
      case "goto":
        for (const visit of VISITS) this.#read[visit] = "";
        await this.#act("browser_navigate", { url: this.#url + step.path });
        return sleep(MODEL_TURN_MS);
      case "click":
        return this.#act("browser_click", { target, button: step.button });
      case "dblclick":
        return this.#act("browser_click", { target, doubleClick: true });
      case "hover":
        return this.#act("browser_hover", { target });
      case "type":
        return this.#act("browser_type", { target, text: step.text, slowly: true });
      case "select":
        return this.#act("browser_select_option", { target, values: step.values });
      case "drag":
        return this.#act("browser_drag", { startTarget: target, endTarget });
      case "press":
        return this.#act("browser_press_key", { key: step.key });
      case "wait":
        return this.#act("browser_wait_for", { text: step.text });
      case "upload": {
        const path = join(this.#folder, step.file.name);
        await writeFile(path, "text" in step.file ? step.file.text : Buffer.from(step.file.base64, "base64"));
        await this.#act("browser_click", { target });
        return this.#act("browser_file_upload", { paths: [path] });
      }
      case "read": {
        const page = await call(this.#client, "browser_snapshot");
        const found = await call(this.#client, "browser_find", { regex: step.pattern });
        this.#count("first", page);
        return this.#count("familiar", tokensOf(found) < tokensOf(page) ? found : page);
      }
      default:
        throw new Error(`${step.op} is done as part of a form.`);
    }
  }

  /** Waits, at no cost, for a snapshot that has the targets. */
  async #pageWith(targets: Target[]): Promise<Call> {
    let page: Call | undefined;
    try {
      return await pRetry(async () => {
        const now = (page = await call(this.#client, "browser_snapshot"));
        const missing = targets.find((target) => !elementIn(now.result, target));
        if (missing) throw new Error(`No snapshot shows ${JSON.stringify(missing.peer ?? missing)}.`);
        return now;
      }, PATIENCE);
    } catch (error) {
      for (const visit of VISITS) if (page) this.#count(visit, page);
      throw error;
    }
  }

  /** Counts the snapshot, or a search where the model knows what to search for and that costs less. */
  async #readFor(needed: Target[], later: Step[], page: Call, given: string[]): Promise<void> {
    const isIn = (text: string) => (target: Target) => text.includes(`[ref=${elementIn(page.result, target)?.ref}]`);
    const leaves = later.findIndex(({ op }) => op === "goto");
    const onPage = (leaves < 0 ? later : later.slice(0, leaves)).flatMap(targetsOf).filter(isIn(page.result));
    for (const visit of VISITS) {
      if (needed.every(isIn(this.#read[visit]))) continue;
      const knows = (target: Target): boolean => visit === "familiar" || isGiven(target.peer ?? target, given);
      const sought = [...needed, ...onPage].filter((target) => knows(target) && !isIn(this.#read[visit])(target));
      const found = sought.length > 0 ? await call(this.#client, "browser_find", { regex: patternFor(sought) }) : page;
      const isEnough = needed.every(isIn(this.#read[visit] + found.result));
      this.#count(visit, isEnough && tokensOf(found) < tokensOf(page) ? found : page);
    }
  }

  #count(visit: Visit, made: Call): void {
    this.calls.get(visit)?.push(made);
    this.#read[visit] += made.result;
  }

  async #act(tool: string, input: Record<string, unknown>): Promise<void> {
    const made = await call(this.#client, tool, input);
    for (const visit of VISITS) this.#count(visit, made);
    if (made.failed) throw new Error(made.result.split("\n", 2).join(" "));
  }
}

/** Both kinds of visit take the same actions, so one run measures the two. */
export async function startPlaywright({ url, password }: Server): Promise<Contender> {
  const program = await playwrightMcp("--secrets", "secrets.env", "--timeout-action", "15000");
  const server = await overStdio({ ...program, files: { "secrets.env": `PASSWORD=${password}\n` } });
  const user = new PlaywrightUser(server.client, url, server.folder);
  return {
    calls: user.calls,
    perform: (script, given) => user.perform(script, given),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
