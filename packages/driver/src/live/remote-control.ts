import {
  WindowseatError,
  type LiveInput,
  type LiveView,
  type RecordedStep,
  type SentRequest,
  type Viewer,
} from "@windowseat/protocol";
import { withDeadline } from "@windowseat/runtime";
import { reload, travel } from "../actions/navigation.ts";
import { settleWithin } from "../actions/settle.ts";
import { clearOfCode } from "../guards/evaluate-rule.ts";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { borrow, type BorrowedTab } from "./borrowed-tab.ts";
import { watch } from "./broadcast.ts";
import { copyFrom, copyingOf } from "./copying.ts";
import { sendKey, sendWheel } from "./input.ts";
import { point } from "./pointing.ts";
import { Prompts } from "./prompts.ts";
import { Recorder } from "./recorder.ts";
import { SentRequests } from "./sent-requests.ts";
import { Viewers } from "./viewers.ts";

export interface RemoteControlOptions {
  /** With this, what the person does is recorded. */
  keep?: (step: RecordedStep) => void;
  /** What the window sent earlier in the same handoff, before a restart. */
  requests: SentRequest[];
  onRequests: () => void;
}

const SETTLE_MS = 3000;
const DRAIN_MS = 10_000;
const RESIZE_MS = 1000;
const EARLIER_INPUT_MS = 1000;

const isMotion = (input: LiveInput): boolean =>
  input.type === "wheel" || (input.type === "mouse" && input.action === "move");

/** Lets a person work a window, from the start of a handoff to its end. Only a demonstration is recorded. */
export class RemoteControl {
  readonly #window: BrowserWindow;
  readonly #prompts = new Prompts(() => this.#viewers.tell({ type: "prompt", prompt: this.#prompts.current }));
  readonly #tabs = new Map<Tab, BorrowedTab>();
  readonly #viewers = new Viewers(() => this.#follow());
  readonly #recorder: Recorder | undefined;
  readonly #sent: SentRequests;
  #released = false;
  #lastInput: Promise<void> = Promise.resolve();

  private constructor(window: BrowserWindow, { keep, requests, onRequests }: RemoteControlOptions) {
    this.#sent = new SentRequests({ ...window.source.definition, secrets: window.secrets }, requests, onRequests);
    this.#recorder = keep && new Recorder(window, keep);
    this.#window = window;
    for (const client of window.source.clients) client.close();
    window.held = true;
    window.on("changed", this.#follow).on("popup", this.#showPopup);
    this.#follow();
  }

  static async take(window: BrowserWindow, options: RemoteControlOptions): Promise<RemoteControl> {
    for (const tab of window.tabs.slice()) await clearOfCode(window, tab);
    await window.source.signedInSites.add(window.current?.frames.urls() ?? []);
    const tab = await window.tab();
    const control = new RemoteControl(window, options);
    // The server's demand for a login was turned down while the agent had the tab.
    if (tab.challenged) reload(tab);
    return control;
  }

  get requests(): SentRequest[] {
    return this.#sent.list;
  }

  show(viewer: Viewer): LiveView {
    const view = watch(this.#window, viewer);
    this.#viewers.add(viewer);
    viewer.event({ type: "prompt", prompt: this.#prompts.current });
    return {
      input: (input) => {
        if (input.type === "ack") view.input(input);
        else if (this.#released) return;
        else if (input.type === "hello") this.#viewers.identify(viewer, input.viewer);
        else if (input.type === "control") this.#viewers.takeControl(viewer);
        else if (input.type === "resize") this.#viewers.resize(viewer, input.size);
        else if (viewer === this.#viewers.controller) {
          // A viewer to whom control only fell keeps it once they use it.
          if (!isMotion(input)) this.#viewers.takeControl(viewer);
          // Input to a page that is just leaving fails, and a person simply does it again.
          const send = (): Promise<void> =>
            (this.#lastInput = this.#act(input, viewer).catch((error: unknown) => {
              if (error instanceof WindowseatError) viewer.event({ type: "error", message: error.message });
            }));
          if (this.#recorder) this.#recorder.pass(input, send);
          else void send();
        }
      },
      close: () => {
        view.close();
        this.#viewers.remove(viewer);
      },
    };
  }

  /** A person may press "Hand back" right after "Sign in", so the answer to that is waited for. */
  async release(): Promise<void> {
    const window = this.#window;
    this.#released = true;
    if (this.#recorder) await withDeadline(this.#recorder.drained(), DRAIN_MS, "").catch(() => {});
    this.#prompts.dismiss();
    await settleWithin(window, SETTLE_MS);
    await this.#recorder?.finish();
    window.off("changed", this.#follow).off("popup", this.#showPopup);
    window.held = false;
    for (const { traffic } of this.#tabs.keys()) traffic.listener = undefined;
    this.#prompts.dismiss();
    const resized = window.tabs.map((tab) =>
      withDeadline(tab.resize(window.source.definition.viewport), RESIZE_MS, ""),
    );
    await Promise.allSettled([...resized, ...[...this.#tabs.values()].map((tab) => tab.giveBack())]);
    window.notices.dropMinor();
  }

  /** For when the browser or the server goes down: stores the step that was still open. */
  stopRecording(): void {
    this.#recorder?.stop();
  }

  readonly #showPopup = (tab: Tab): void => {
    this.#recorder?.note("tab", {}, `switched to tab ${this.#window.tabs.indexOf(tab)}`);
    this.#window.switchTo(tab);
  };

  readonly #follow = (): void => {
    const { tabs, current, source } = this.#window;
    for (const tab of tabs.filter((each) => !this.#tabs.has(each))) {
      tab.traffic.listener = this.#sent;
      this.#tabs.set(tab, borrow(tab, this.#prompts, this.#recorder));
    }
    if (!this.#released) source.signedInSites.add(current?.frames.urls() ?? []).catch(() => {});
    // With nobody left the size stays, for a phone that is only switching to its messages and back.
    if (this.#viewers.controller && !this.#released)
      current?.resize(this.#viewers.size ?? source.definition.viewport).catch(() => {});
  };

  /** Everything up to the first `await` runs at once, which keeps input in its order. */
  async #act(input: LiveInput, viewer: Viewer): Promise<void> {
    const window = this.#window;
    const tab = window.current;
    if (!tab || !window.held) return;
    if (input.type === "read" || input.type === "pager")
      return viewer.event(await point(window, this.#recorder, input));
    if (!isMotion(input)) {
      tab.past.confidential = true;
      // What the last press set going is what hand-back waits for.
      if (!("action" in input) || input.action === "down") tab.traffic.beginStep();
    }
    switch (input.type) {
      case "mouse":
        await this.#tabs.get(tab)?.mouse.send(input);
        return input.action === "up" ? this.#tellFocus(tab) : undefined;
      case "copy":
        if (await this.#copy(tab, "copy", viewer)) return;
        throw new WindowseatError("not_found", "No text is selected. Press on it for a moment, and drag across it.");
      case "key": {
        const copying = input.action === "down" && copyingOf(input);
        // With nothing to copy, the key is the page's, as in a terminal.
        if (copying && (await this.#copy(tab, copying, viewer))) return;
        if (input.action === "down" && input.key === "Backspace") this.#sent.erased();
        else if (input.action === "down" && input.key.length === 1) this.#sent.typed(input.key);
        await sendKey(tab, input);
        return input.action === "up" && (input.key === "Tab" || input.key === "Enter")
          ? this.#tellFocus(tab)
          : undefined;
      }
      case "wheel":
        return sendWheel(tab, input);
      case "text":
        this.#sent.typed(input.text);
        await tab.session.send("Input.insertText", { text: input.text });
        return;
      case "compose":
        await tab.session.send("Input.imeSetComposition", {
          text: input.text,
          selectionStart: input.text.length,
          selectionEnd: input.text.length,
        });
        return;
      case "pick":
        await tab.frames.askAll((document) => document.call("pick", input.value));
        return;
      case "answer": {
        const prompt = this.#prompts.current;
        if (prompt?.id === input.id) this.#recorder?.noteAnswer(prompt, input);
        return this.#prompts.answer(input.id, input);
      }
      case "navigate":
        return travel(tab, input.to).then(
          (did) => this.#recorder?.note(input.to, {}, did),
          () => {},
        );
      case "tab": {
        const chosen = window.tabs[input.index];
        if (!chosen || (input.close ? window.tabs.length === 1 : chosen === tab)) return;
        const { index, close } = input;
        this.#recorder?.note(
          "tab",
          close ? { index, close } : { index },
          `${close ? "closed" : "switched to"} tab ${index}`,
        );
        if (close) await window.source.closeTab(chosen);
        else window.switchTo(chosen);
      }
    }
  }

  /** Says whether there was any text. */
  async #copy(tab: Tab, how: "copy" | "cut", viewer: Viewer): Promise<boolean> {
    // A question to the page could overtake the input that makes the selection.
    await withDeadline(this.#lastInput, EARLIER_INPUT_MS, "").catch(() => {});
    const text = await copyFrom(tab, how);
    if (text) viewer.event({ type: "copied", text });
    return text !== "";
  }

  async #tellFocus(tab: Tab): Promise<void> {
    const fields = await tab.frames.askAll((document) => document.call("fieldInFocus"), 500);
    this.#viewers.controller?.event({ type: "focus", field: fields.find((field) => field !== null) });
  }
}
