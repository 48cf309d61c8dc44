import type { Effect, Meaning, RecordedStep } from "@windowseat/protocol";
import { shortened } from "@windowseat/runtime";
import { sentSince } from "../actions/effect.ts";
import { tabsOf } from "../actions/retrace.ts";
import type { Found } from "../actions/step.ts";
import type { Deed, Located } from "../reader-api.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";

/** The newest step, which what the person does next may still change. */
export interface Draft {
  op: string;
  fields: Deed["fields"] & RecordedStep["fields"];
  target?: Found & { located?: Located };
  /** Where a drag ended. */
  to?: Found & { located?: Located };
  /** What was pointed at for a read, which need not be a control. */
  pointed?: Meaning;
  /** For what happened outside the page. The rest is worded here. */
  did?: string;
  effect?: Effect;
  url: string;
  tab?: Tab;
  at: number;
  ms?: number;
}

const listed = (texts: string[] = []): string => texts.map((text) => JSON.stringify(text)).join(", ") || "nothing";

function wordsFor({ op, fields, target, to }: Draft): string {
  const label = target?.label;
  switch (op) {
    case "fill":
      if (fields.isPart) return `edited ${label}`;
      return `filled ${label} with ${fields.value === undefined ? "a password" : listed([shortened(fields.value, 60)])}`;
    case "select":
      return `selected ${listed(fields.values)} in ${label}`;
    case "check":
      return `${fields.checked ? "checked" : "unchecked"} ${label}`;
    case "press":
      return `pressed ${fields.key}${label ? ` in ${label}` : ""}`;
    case "hover":
      return `hovered over ${label}`;
    case "scroll":
      return `scrolled ${label ?? "the page"} ${fields.direction}`;
    case "drag":
      return `dragged ${label} to ${to?.label}`;
    default:
      return `${op === "dblclick" ? "double-" : fields.button ? `${fields.button}-` : ""}clicked ${label}`;
  }
}

/** A demonstration's steps, on their way to the store. */
export class Lesson {
  draft: Draft | undefined;
  readonly #window: BrowserWindow;
  readonly #keep: (step: RecordedStep) => void;
  readonly #secretFields = new Set<string>();

  constructor(window: BrowserWindow, keep: (step: RecordedStep) => void) {
    this.#window = window;
    this.#keep = keep;
  }

  get #url(): string {
    return this.#window.current?.url ?? "about:blank";
  }

  begin(draft: Omit<Draft, "url">): void {
    this.commit();
    this.draft = { ...draft, url: this.#url, tab: this.#window.current };
  }

  /** Waits for nothing, so that it also works as the browser or the server goes down. */
  commit(): void {
    const { draft } = this;
    if (!draft) return;
    this.draft = undefined;
    const { op, fields, target, at, ms = 0 } = draft;
    if (target?.password && target.meaning.field) this.#secretFields.add(target.meaning.field);
    const effect = draft.effect ?? { url: this.#url, ...sentSince(this.#window, at) };
    this.#keep({
      op,
      fields,
      target: target?.meaning ?? draft.pointed,
      to: draft.to?.meaning,
      did: draft.did ?? wordsFor(draft),
      effect: { ...effect, url: this.#withoutSecretFields(effect.url) },
      retrace: {
        tabs: draft.tab && tabsOf(this.#window, draft.tab),
        target: target?.located?.chain,
        others: draft.to?.located && [draft.to.located.chain],
        closedRoots: target?.located?.closedRoots || undefined,
        by: op === "upload" ? "chooser" : undefined,
      },
      url: this.#withoutSecretFields(draft.url),
      at,
      ms,
    });
  }

  /** A form that is sent by GET puts its code into the address. */
  #withoutSecretFields(address: string): string {
    const url = URL.parse(address);
    const present = [...this.#secretFields].filter((name) => url?.searchParams.has(name));
    for (const name of present) url?.searchParams.delete(name);
    return url && present.length > 0 ? url.href : address;
  }
}
