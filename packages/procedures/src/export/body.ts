import type { RecordedStep } from "@windowseat/protocol";
import { callsOf } from "./actions.ts";
import { pagePattern } from "./addresses.ts";
import { assertion, condition } from "./assertions.ts";
import type { Environment } from "./environment.ts";
import { literal, string } from "./literals.ts";
import type { Move } from "./moves.ts";
import { Tabs, type TestPage } from "./tabs.ts";

const isWeb = (url: string): boolean => /^https?:/.test(url);

/** The last request that the site itself answered. Other hosts are mostly told about a step, and not asked. */
function savingOf(steps: RecordedStep[]): string[] {
  const hosts = steps.flatMap(({ url }) => URL.parse(url)?.hostname.replace(/^www\./, "") || []);
  const requests = steps.flatMap(({ effect }) => effect?.sent ?? []).filter(({ status }) => status !== undefined);
  const waits = requests.flatMap(({ request }) => {
    const [method = "", url = ""] = request.split(" ");
    const pattern = hosts.some((host) => URL.parse(url)?.hostname.endsWith(host)) && pagePattern(url);
    return pattern ? `answerTo(context, ${string(method)}, ${pattern})` : [];
  });
  return waits.slice(-1);
}

/** Writes the statements of the test. */
export class Body {
  readonly lines: string[] = [];
  readonly #tabs = new Tabs();
  readonly #environment: Environment;
  #scrolled = "";

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  add(move: Move, next: Move | undefined): void {
    const { step } = move;
    if (step.op === "handoff") return this.#handOff(step);
    const page = this.#arrive(move);
    const { quote } = this.#environment;
    if (step.op === "evaluate") this.#note("A script ran code in the page here, which is left out.");
    else if (step.op === "assert") this.lines.push(...assertion(step, page.variable, quote));
    else if (step.op === "wait" || step.op === "expect") this.#await(step, page);
    else if (!/^(act|extract|procedure)$/.test(step.op)) this.#act(move, page, next);
  }

  #await(step: RecordedStep, began: TestPage): void {
    // If a popup closed meanwhile, it was its opener that showed the text.
    const page = this.#tabs.pageOf(step.retrace?.tabs?.ended ?? "") ?? began;
    this.lines.push(...condition(step, page.variable, this.#environment.quote));
    page.url = step.effect?.url ?? page.url;
  }

  #note(fixedText: string): void {
    if (this.lines.at(-1) !== `// ${fixedText}`) this.lines.push(`// ${fixedText}`);
  }

  #handOff({ fields }: RecordedStep): void {
    this.lines.push(
      `await test.step(${string(`Handoff: ${typeof fields.reason === "string" ? fields.reason : ""}`)}, async () => {`,
      "  // Save what the person did with: npx playwright open --save-storage=storage-state.json",
      `  const storageState = process.env.STORAGE_STATE ?? "storage-state.json";`,
      "  await context.setStorageState(storageState);",
      "});",
    );
    this.#tabs.current.url = "about:blank";
  }

  #open(id: string | undefined): TestPage {
    const page = this.#tabs.add(id);
    this.lines.push(`const ${page.variable} = await context.newPage();`);
    return page;
  }

  #goto(page: TestPage, url: string): void {
    this.lines.push(`await ${page.variable}.goto(${this.#environment.quoteFor(url)(url)});`);
    page.url = url;
  }

  #awaitPage(page: TestPage, url: string): void {
    const pattern = pagePattern(url);
    if (pattern && pattern !== pagePattern(page.url)) this.lines.push(`await ${page.variable}.waitForURL(${pattern});`);
    page.url = url;
  }

  /** Brings the test to the tab and the page on which the step began. */
  #arrive({ step: { op, url, retrace }, afterGap }: Move): TestPage {
    const seen = retrace?.tabs;
    const restarted = seen && this.#tabs.recognise(seen);
    const known = seen ? this.#tabs.pageOf(seen.began) : this.#tabs.current;
    const page = (this.#tabs.current = known ?? this.#open(seen?.began));
    if (op === "goto" || op === "tab" || !isWeb(url)) return page;
    if (restarted || !known || (afterGap && url !== page.url)) this.#goto(page, url);
    else this.#awaitPage(page, url);
    return page;
  }

  #callsOf(step: RecordedStep, page: TestPage): string[] | undefined {
    const { op, fields, retrace } = step;
    if (op !== "tab") return callsOf(step, page.variable, this.#environment);
    if (!retrace?.tabs) return undefined;
    if (fields.close) return this.#tabs.closedBy(retrace.tabs).map(({ variable }) => `${variable}.close()`);
    const [address] = retrace.exact ?? [];
    if (address === undefined) return [];
    const opened = this.#open(retrace.tabs.ended);
    return [`${opened.variable}.goto(${this.#environment.quoteFor(address)(address)})`];
  }

  #scrollAsThen({ retrace }: RecordedStep, page: TestPage): void {
    const line =
      retrace?.scrolled &&
      `await ${page.variable}.evaluate(() => scrollTo(${literal({ left: retrace.scrolled.x, top: retrace.scrolled.y, behavior: "instant" })}));`;
    if (line && line !== this.#scrolled) this.lines.push(line);
    if (line || retrace?.target) this.#scrolled = line ?? "";
  }

  #act({ step, dialogs }: Move, page: TestPage, next: Move | undefined): void {
    const calls = this.#callsOf(step, page);
    if (!calls) return this.#note("A step that Playwright cannot take again is left out here.");
    this.#scrollAsThen(step, page);
    const last = dialogs.at(-1) ?? step;
    const seen = last.retrace?.tabs;
    // A popup may open only after its step has ended.
    const late =
      next && !next.afterGap && /^(tab|wait|expect)$/.test(next.step.op) && !next.step.retrace?.exact
        ? next.step.retrace?.tabs
        : undefined;
    const ids = new Set(
      [seen, late].flatMap((each) => (each && calls.length > 0 && step.op !== "tab" ? this.#tabs.news(each) : [])),
    );
    const answers = dialogs.map(({ fields: { accept, text } }) => (accept === false ? false : (text ?? true)));
    const quote = this.#environment.quoteFor(step.url);
    if (seen) this.#tabs.keepOnly({ ...seen, open: seen.open.filter((id) => !ids.has(id)) });
    const popups = [...ids].map((id) => this.#tabs.add(id).variable);
    const waits = [
      ...popups.map((_, index) => (index === 0 ? `context.waitForEvent("page")` : `newTab(context, ${index + 1})`)),
      ...(answers.length > 0 ? [`answerDialogs(context, ${literal(answers, "page", quote).slice(1, -1)})`] : []),
      ...(calls.length > 0 && !/^(goto|tab|back|forward|reload)$/.test(step.op) ? savingOf([step, ...dialogs]) : []),
    ];
    this.#write(calls, waits, popups);
    const ended = seen ? this.#tabs.pageOf(seen.ended ?? "") : page;
    if (ended && last.effect) {
      // These wait for their page by themselves, wherever it leads.
      if (/^(goto|back|forward|reload)$/.test(step.op) || (step.retrace?.exact && step.op === "tab"))
        ended.url = last.effect.url;
      else this.#awaitPage(ended, last.effect.url);
    }
    this.#tabs.current = ended ?? page;
  }

  /** The waits begin before the call that ends them, which is the last but for keys that are let go. */
  #write(calls: string[], waits: string[], variables: string[]): void {
    const ending =
      waits.length > 0
        ? Math.max(
            0,
            calls.findLastIndex((call) => !/^\w+\.keyboard\.up/.test(call)),
          )
        : -1;
    const assigned = variables.length > 0 ? `const [${variables.join(", ")}] = ` : "";
    for (const [index, call] of calls.entries()) {
      if (index !== ending) this.lines.push(`await ${call};`);
      else this.lines.push(`${assigned}await Promise.all([`, ...[...waits, call].map((each) => `  ${each},`), "]);");
    }
  }
}
