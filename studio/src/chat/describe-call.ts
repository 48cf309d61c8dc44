import { parseToolInput, TOOLS, type Action, type Target } from "@windowseat/protocol";
import { describeJobCall } from "./describe-job-call.ts";

type Names = ReadonlyMap<string, string>;

/** The ids in a snapshot, each with the name of its element. */
export function namesIn(snapshot: string): [string, string][] {
  const elements = snapshot.matchAll(/(?<!\\)\[(\d+) (?:[a-z]+ )?"((?:[^"\\\n]|\\.)+)"/g);
  return [...elements].map(([, id = "", name = ""]) => [id, name.replaceAll(/\\(.)/g, "$1")]);
}

function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`;
}

function describeTarget({ id, role, name }: Target, names: Names): string {
  const known = id === undefined ? name : names.get(String(id));
  if (known) return quote(known);
  return id === undefined ? `the ${role ?? "page"}` : `element ${id}`;
}

function describeAction(action: Action, names: Names): string {
  const target = (given: Target): string => describeTarget(given, names);
  switch (action.op) {
    case "goto":
      return `open ${action.url.replace(/^https?:\/\//, "").replace(/\/$/, "")}`;
    case "back":
    case "forward":
      return `go ${action.op}`;
    case "reload":
      return "reload the page";
    case "click":
    case "drag":
    case "hover":
      return `${action.op} ${target(action)}`;
    case "dblclick":
      return `double-click ${target(action)}`;
    case "fill":
      return `fill ${target(action)} with ${quote(action.value)}`;
    case "type":
      return `type ${quote(action.text)}`;
    case "press":
      return `press ${action.key}`;
    case "select":
      return `choose ${action.values.map(quote).join(", ")} in ${target(action)}`;
    case "check":
      return `${action.checked ? "tick" : "untick"} ${target(action)}`;
    case "scroll":
      return `scroll ${action.direction}`;
    case "upload":
      return `upload ${action.files.map(({ name }) => name).join(", ")}`;
    case "dialog":
      return `${action.accept ? "accept" : "dismiss"} the dialog`;
    case "tab":
      return action.close ? "close a tab" : action.url ? `open ${action.url} in a new tab` : "switch tabs";
    case "act":
      return `do ${quote(action.instruction)}`;
    case "extract":
      return `extract ${quote(action.instruction)}`;
    case "procedure": {
      const given = Object.entries(action.params).map(([name, value]) => `${name} ${quote(value)}`);
      return `run the procedure ${quote(action.name)}${given.length > 0 ? ` with ${given.join(" and ")}` : ""}`;
    }
    case "wait":
    case "expect": {
      const awaited = action.gone ? `${quote(action.gone)} to go` : quote(action.text ?? action.url ?? "");
      return `${action.op === "wait" ? "wait for" : "expect"} ${awaited}`;
    }
  }
}

function describe(tool: string, input: unknown, names: Names): string {
  switch (tool) {
    case "browser_run": {
      const { actions } = parseToolInput(TOOLS.browser_run, input);
      return actions?.map((action) => describeAction(action, names)).join(", ") ?? "run a script on the page";
    }
    case "browser_snapshot": {
      const { find } = parseToolInput(TOOLS.browser_snapshot, input);
      return find ? `look for ${quote(find)} on the page` : "read the page";
    }
    case "browser_screenshot":
      return "take a screenshot";
    case "browser_handoff":
      return "hand the browser to you";
    default:
      return describeJobCall(tool, input) ?? `use ${tool}`;
  }
}

/** A tool call in plain words. `names` gives what the ids stood for in earlier results. */
export function describeCall(tool: string, input: unknown, names: Names): string {
  try {
    return describe(tool, input, names).replace(/^./, (first) => first.toUpperCase());
  } catch {
    return `Use ${tool} with input that is not valid`;
  }
}
