import { setTimeout as sleep } from "node:timers/promises";
import {
  columnKeys,
  WindowseatError,
  type Content,
  type LiveInput,
  type Meaning,
  type Prompt,
  type RecordedStep,
} from "@windowseat/protocol";
import { CallContext, withDeadline } from "@windowseat/runtime";
import { effectOf } from "../actions/effect.ts";
import { frameOf, within } from "../actions/retrace.ts";
import { settle } from "../actions/settle.ts";
import type { Deed, DeedTarget, Located } from "../reader-api.ts";
import { revealUnseen } from "../snapshot/unseen.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { Lesson, type Draft } from "./lesson.ts";
import { secretAskedFor } from "./secret-words.ts";

/** How long one input is held up for a page that is slow to answer. */
const HOLD_UP_MS = 1000;
const DOUBLE_CLICK_MS = 500;
/** Chromium tells of a request a moment after the press that sent it, and it must not count for the next step. */
const REQUEST_LAG_MS = 150;
const SETTLE_MS = 15_000;

const isPress = ({ op }: Draft): boolean => /click|press/.test(op);
const isInField = ({ op, target }: Draft): boolean =>
  /click|fill/.test(op) && /^(textbox|searchbox|combobox|spinbutton|editor)$/.test(target?.role ?? "");

/** Turns what a person does by remote control into steps like an agent's. Only a demonstration has one. */
export class Recorder {
  readonly #window: BrowserWindow;
  readonly #lesson: Lesson;
  readonly #lines = new Map<PageDocument, Promise<{ name: string; close(): void }>>();
  /** Asked for before a deed, which may take its frame away. */
  readonly #frames = new WeakMap<PageDocument, Located | undefined>();
  #inputs: Promise<unknown> = Promise.resolve();
  #settling = new AbortController();
  #clickCount = 0;
  #lastInputAt = 0;
  #choosingFiles = false;
  #stopped = false;
  /** The read of a list or a table, for as long as it is the newest step. */
  #pageable: Draft | undefined;

  constructor(window: BrowserWindow, keep: (step: RecordedStep) => void) {
    this.#window = window;
    this.#lesson = new Lesson(window, keep);
  }

  /** Has every document of the tab tell what is done in it. */
  async listenTo(tab: Tab, reveal = false): Promise<void> {
    for (const [document, line] of this.#lines) if (document.gone) this.#hangUp(document, line);
    await tab.frames.askAll(async (document) => {
      if (this.#stopped) return;
      const line = this.#lines.get(document) ?? document.openLine((text) => this.#hear(document, JSON.parse(text)));
      this.#lines.set(document, line);
      await document.call("record", (await line).name);
      this.#frames.set(document, await frameOf(tab, document));
      if (reveal) await revealUnseen(document);
    }, HOLD_UP_MS);
  }

  /** Sends input in its order, each once the page is listening and the step before has its effect. */
  pass(input: LiveInput, send: () => Promise<void>): void {
    const isMotion = input.type === "wheel" || (input.type === "mouse" && input.action === "move");
    const inTurn = async (): Promise<void> => {
      // Moves that had to wait would otherwise all arrive with the release, before the browser has begun their drag.
      if (isMotion && input.type === "mouse" && input.button !== "none") return withDeadline(send(), HOLD_UP_MS, "");
      if (isMotion) return void send();
      if (input.type === "read" || input.type === "pager") {
        await this.#prepare(input);
        return withDeadline(send(), SETTLE_MS, "");
      }
      this.#settling.abort();
      if (!("action" in input) || input.action === "down") await this.#prepare(input);
      // The answer to input that opens a dialog comes only once that is closed.
      await withDeadline(send(), HOLD_UP_MS, "").catch(() => {});
      this.#lastInputAt = Date.now();
      if (input.type !== "mouse" || input.action === "up") this.#awaitEffect();
    };
    this.#inputs = this.#inputs.then(inTurn).catch(() => {});
  }

  /** A step that no page sees. Call it just before that takes effect. */
  note(op: string, fields: Draft["fields"], did: string): void {
    if (this.#stopped) return;
    this.#lesson.begin({ op, fields, did, at: Date.now() });
    this.#awaitEffect();
  }

  noteRead(name: string, pointed: Meaning, content: Content, part: string | undefined): void {
    const isFilled = (column: number): boolean => content.kind === "table" && content.rows.some((row) => row[column]);
    const titles = content.kind === "table" ? content.columns : undefined;
    // A column with no title and no text holds checkboxes or icons.
    const columns = titles && columnKeys(titles).filter((_, column) => titles[column] || isFilled(column));
    const did = `read ${content.kind === "value" ? "a value" : `a ${content.kind}`} as ${name}`;
    this.#lesson.begin({ op: "read", fields: { as: name, part, columns }, pointed, did, at: Date.now() });
    this.#pageable = content.kind === "list" || content.kind === "table" ? this.#lesson.draft : undefined;
  }

  notePager(pointed: Meaning): void {
    if (!this.#pageable || this.#lesson.draft !== this.#pageable)
      throw new WindowseatError("bad_input", "Read a list or a table first, and then point at its pager.");
    this.#lesson.begin({ op: "pager", fields: {}, pointed, did: "pointed at the pager", at: Date.now() });
  }

  noteChooser(): void {
    this.#choosingFiles = true;
  }

  noteAnswer(prompt: Prompt, { accept, text, files = [] }: LiveInput & { type: "answer" }): void {
    const { draft } = this.#lesson;
    if (prompt.kind === "login") {
      if (accept) this.note("handoff", { reason: `Sign in to ${prompt.origin}` }, `signed in to ${prompt.origin}`);
    } else if (prompt.kind !== "files") {
      const did = `${accept ? "accepted" : "dismissed"} the dialog ${JSON.stringify(prompt.message.slice(0, 80) || prompt.kind)}`;
      const keepsText = accept && prompt.kind === "prompt" && !secretAskedFor(prompt.message);
      this.note("dialog", { accept, text: keepsText ? text : undefined }, did);
    } else if (draft?.target && this.#choosingFiles) {
      // The click that opened the chooser is the upload.
      const did = `gave ${files.map(({ name }) => JSON.stringify(name)).join(", ") || "no file"} to ${draft.target.label}`;
      const fields = { files: files.map(({ name }) => ({ name })) };
      this.#lesson.draft = accept ? { ...draft, op: "upload", fields, did, effect: undefined } : undefined;
      this.#choosingFiles = false;
    }
  }

  /** Resolves once the input so far has reached the page. */
  async drained(): Promise<void> {
    await this.#inputs;
  }

  /** At hand-back, once the page has settled. */
  async finish(): Promise<void> {
    this.#settling.abort();
    await this.#takeEffect();
    this.stop();
  }

  stop(): void {
    this.#stopped = true;
    this.#settling.abort();
    for (const [document, line] of this.#lines) this.#hangUp(document, line);
    this.#lesson.commit();
  }

  #hangUp(document: PageDocument, line: Promise<{ close(): void }>): void {
    this.#lines.delete(document);
    line.then((open) => open.close()).catch(() => {});
    if (!document.gone) document.call("record", null).catch(() => {});
  }

  async #prepare(input: LiveInput): Promise<void> {
    const tab = this.#window.current;
    const types = input.type === "text" || input.type === "compose" || (input.type === "key" && input.key.length === 1);
    this.#clickCount = input.type === "mouse" ? input.clickCount : 0;
    if (!tab || (types && this.#lesson.draft?.op === "fill")) return;
    const repeats = this.#clickCount > 1 || (input.type === "key" && input.key.startsWith("Arrow"));
    const { draft } = this.#lesson;
    if (draft && !isInField(draft) && !repeats)
      await sleep(Math.max(0, this.#lastInputAt + REQUEST_LAG_MS - Date.now()));
    // A page that waits on a dialog or a server answers nothing.
    const answers = !this.#window.tabWithDialog && !tab.loading.destination;
    await Promise.all([this.#takeEffect(), answers && this.listenTo(tab, true)]);
  }

  #hear(document: PageDocument, { op, fields, at, continues, ...deed }: Deed): void {
    if (this.#stopped) return;
    const lesson = this.#lesson;
    const { draft } = lesson;
    const found = (told: DeedTarget | undefined): Draft["target"] =>
      told && {
        ...told,
        document,
        located: within(this.#frames.get(document), told.located),
        label: `${told.role}${told.name && ` ${JSON.stringify(told.name)}`}`,
      };
    const target = found(deed.target);
    if (target?.password) this.#window.current?.requests.noteSecretTyped(at, target.meaning.field);
    const isSame = draft?.target?.document === document && draft.target.key === target?.key;
    this.#choosingFiles = false;
    if (op === "undo") {
      if (draft && /click|check/.test(draft.op)) lesson.draft = undefined;
    } else if (op === "drag") {
      if (draft && isSame && /click|check/.test(draft.op)) lesson.draft = undefined;
      lesson.begin({ op, fields, target, to: found(deed.to), at });
    } else if (draft && isSame && op === "click" && draft.op === "fill" && target?.role !== "combobox") {
      // The person only moves the caret.
    } else if (draft && isSame && op === "click" && /click/.test(draft.op) && this.#clickCount > 1)
      lesson.draft = { ...draft, op: "dblclick", effect: undefined };
    else if (draft && isSame && draft.op === op && continues)
      lesson.draft = { ...draft, fields, target, effect: undefined };
    else if (draft && isSame && op === "fill" && /click/.test(draft.op))
      lesson.draft = { op, fields, target, at, url: draft.url, tab: draft.tab };
    else lesson.begin({ op, fields, target, at: continues ? Date.now() : at });
  }

  async #takeEffect(): Promise<void> {
    const { draft } = this.#lesson;
    if (!draft || draft.pointed) return;
    draft.effect = await effectOf(this.#window, draft.at, isPress(draft) ? draft.target : undefined);
    draft.ms ??= Date.now() - draft.at;
  }

  /** Stores the newest step once the page has settled, unless typing or a choice of files may still become part of it. */
  #awaitEffect(): void {
    this.#settling.abort();
    const { signal } = (this.#settling = new AbortController());
    const settled = async (): Promise<void> => {
      await sleep(DOUBLE_CLICK_MS, undefined, { signal, ref: false });
      const { draft } = this.#lesson;
      using context = new CallContext().endWith(signal).limitTo(SETTLE_MS / 1000);
      await settle(this.#window, context, draft?.target?.document);
      signal.throwIfAborted();
      for (const { traffic } of this.#window.tabs) traffic.endStep();
      if (!draft || isInField(draft) || this.#choosingFiles) return;
      await this.#takeEffect();
      if (!signal.aborted && this.#lesson.draft === draft) this.#lesson.commit();
    };
    if (!this.#stopped) settled().catch(() => {});
  }
}
