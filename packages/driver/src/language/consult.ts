import { localBrowser, Stagehand, type Page } from "@browserbasehq/stagehand";
import { messageOf, WindowseatError, type CdpSession, type Chromium, type LanguageModel } from "@windowseat/protocol";
import { abortable, CallContext, withDeadline } from "@windowseat/runtime";
import PQueue from "p-queue";
import type { Tab } from "../tabs/tab.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { Extension } from "./extension.ts";
import { openGate } from "./gate.ts";
import { generator, type Exchange } from "./generate.ts";
import { openRelay } from "./relay.ts";
import { Trees } from "./trees.ts";

const DISCONNECT_MS = 3000;
const FRAMES_MS = 3000;

export interface Question<T> {
  model: LanguageModel;
  /** Added to Stagehand's system prompt. */
  guidance: string;
  ask(stagehand: Stagehand, page: Page): Promise<T>;
}

export interface Consulted<T> {
  value: T;
  /** What the model itself said. */
  answer: unknown;
  trees: Trees;
}

/** Stagehand in one browser. Its extension serves one client, and is shown one tab, at a time. */
interface BrowserState {
  queue: PQueue;
  session?: CdpSession;
  extension?: Extension;
}

const states = new WeakMap<Chromium, BrowserState>();

function explain(error: unknown, exchange: Exchange): unknown {
  if (exchange.failure !== undefined) return exchange.failure;
  if (error instanceof WindowseatError) return error;
  const why = messageOf(error).replace(/\s+/g, " ").slice(0, 300);
  const what =
    "answer" in exchange ? "The model's answer does not fit what was asked" : "Stagehand could not read the page";
  return new WindowseatError("internal", `${what}: ${why}. Nothing was done. Try again, or use the other ops.`, {
    cause: error,
  });
}

async function attachAndAsk<T>(
  state: BrowserState,
  window: BrowserWindow,
  tab: Tab,
  question: Question<T>,
  signal: AbortSignal,
): Promise<Consulted<T>> {
  const { chromium } = window.source;
  const trees = new Trees(tab);
  const exchange: Exchange = {};
  const generate = generator({ model: question.model, secrets: window.secrets, trees, signal }, exchange);
  const undo: (() => void)[] = [];
  let disconnected = false;
  try {
    state.session ??= await abortable(chromium.openSession(), signal);
    if (!state.extension || state.extension.isUnloaded)
      state.extension = await Extension.load(chromium, state.session, signal);
    const gate = openGate(state.extension, await abortable(chromium.openTransport(), signal), trees);
    undo.push(() => gate.close());
    const relay = await openRelay(await abortable(chromium.openTransport(), signal));
    undo.push(() => relay.close());
    // The extension's socket is ours whatever it dials, so it is not told the relay's address.
    const connecting = localBrowser.connect({ cdpUrl: relay.url, extensionCdpUrl: "ws://gate.invalid" });
    const browser = await abortable(connecting, signal);
    const stagehand = await abortable(
      Stagehand.create({ browser, model: { generate }, systemPrompt: question.guidance, logging: { level: "off" } }),
      signal,
    );
    try {
      const page = (await abortable(browser.context.pages(), signal)).find(({ pageId }) => pageId === tab.targetId);
      if (!page) throw new Error("it was not shown the tab");
      using waiting = new CallContext().endWith(signal);
      await waiting.until("the page's frames", FRAMES_MS, () => gate.hasAllFrames());
      return { value: await abortable(question.ask(stagehand, page), signal), answer: exchange.answer, trees };
    } finally {
      if (!signal.aborted)
        disconnected = await withDeadline(browser.disconnect(), DISCONNECT_MS, "").then(
          () => true,
          () => false,
        );
    }
  } catch (error) {
    throw signal.aborted ? signal.reason : explain(error, exchange);
  } finally {
    for (const close of undo) close();
    // An extension that was cut off may still be at work, so the next question gets a new one.
    if (!disconnected) {
      await withDeadline(Promise.resolve(state.extension?.unload()), DISCONNECT_MS, "").catch(() => {});
      state.extension = undefined;
    }
  }
}

/** Attaches Stagehand to one tab for one question. Nothing of it stays attached, or keeps the process alive. */
export async function consult<T>(
  window: BrowserWindow,
  tab: Tab,
  question: Question<T>,
  signal: AbortSignal,
): Promise<Consulted<T>> {
  const { chromium } = window.source;
  const state = states.get(chromium) ?? { queue: new PQueue({ concurrency: 1 }) };
  states.set(chromium, state);
  const running = AbortSignal.any([signal, chromium.ended]);
  const asking = state.queue.add(async () => {
    running.throwIfAborted();
    return attachAndAsk(state, window, tab, question, running);
  });
  return abortable(asking, running);
}
