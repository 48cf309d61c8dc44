// Stagehand's logic is a Chromium extension. It is loaded here with less than it asks for: no script in any page, no
// access to tabs and no network. Its one DevTools socket is replaced by a channel that ends in this process.
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { CdpSession, Chromium } from "@windowseat/protocol";
import { abortable } from "@windowseat/runtime";

const BINDING = "windowseatChannel";

const MANIFEST = {
  manifest_version: 3,
  // The SDK looks for this name.
  name: "Stagehand Runtime",
  version: "1",
  background: { service_worker: "service-worker.js", type: "module" },
  content_security_policy: { extension_pages: "default-src 'self'" },
};

/** A developer's own Stagehand code also acts on pages, for which it needs its script in each of them. */
const IN_PAGES = {
  content_scripts: [
    {
      matches: ["<all_urls>"],
      js: ["content-script.js"],
      run_at: "document_start",
      all_frames: true,
      match_about_blank: true,
      match_origin_as_fallback: true,
    },
  ],
};

/**
 * The worker does not start without this API. With the real one, Chromium renews its network connections to the open
 * pages, which then lose all their requests, since the network code runs in its main process.
 */
const NO_REQUEST_RULES = `chrome.declarativeNetRequest = { getSessionRules: async () => [], MAX_NUMBER_OF_SESSION_RULES: 0 };
`;

const CHANNEL = `globalThis.WebSocket = class extends EventTarget {
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;
  readyState = 1;
  constructor() {
    super();
    WebSocket.receive = (data) => void this.dispatchEvent(new MessageEvent("message", { data }));
    setTimeout(() => this.dispatchEvent(new Event("open")));
  }
  send(text) {
    ${BINDING}(text);
  }
  close() {
    this.readyState = 3;
    this.dispatchEvent(new CloseEvent("close"));
  }
};
`;

async function extensionFiles(inPages: boolean): Promise<Record<string, string>> {
  // The build copies these files from Stagehand's package.
  const folder = new URL("stagehand-extension/", import.meta.url);
  const read = (name: string): Promise<string> => readFile(new URL(name, folder), "utf8");
  const worker = NO_REQUEST_RULES + CHANNEL + (await read("service-worker.js"));
  // The key fixes the extension's id. Otherwise each start would leave another copy of the worker in the profile.
  const key = hash("sha256", worker, "base64");
  return {
    "manifest.json": JSON.stringify({ ...MANIFEST, ...(inPages && IN_PAGES), key }),
    "service-worker.js": worker,
    "blank.html": '<!doctype html><script src="content-script.js"></script>',
    // The worker reads this when it connects.
    "content-script.js": await read("content-script.js"),
  };
}

const loaded = new WeakMap<Chromium, Extension>();

/** The extension's worker, which stays awake for as long as this is attached to it. */
export class Extension {
  isUnloaded = false;
  readonly #browser: CdpSession;
  readonly #worker: CdpSession;
  readonly #id: string;

  private constructor(browser: CdpSession, worker: CdpSession, id: string) {
    this.#browser = browser;
    this.#worker = worker;
    this.#id = id;
  }

  /** It serves one client, so this takes it from any other. */
  static async load(
    chromium: Chromium,
    browser: CdpSession,
    signal: AbortSignal,
    { inPages = false } = {},
  ): Promise<Extension> {
    await abortable(Promise.resolve(loaded.get(chromium)?.unload()), signal);
    const path = await chromium.placeExtension(await extensionFiles(inPages));
    const { id } = await abortable(browser.send("Extensions.loadUnpacked", { path }), signal);
    for (; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
      const { targetInfos } = await abortable(browser.send("Target.getTargets", {}), signal);
      const target = targetInfos.find(({ url }) => url === `chrome-extension://${id}/service-worker.js`);
      if (!target) continue;
      const { sessionId } = await browser.send("Target.attachToTarget", { targetId: target.targetId, flatten: true });
      const worker = browser.child(sessionId);
      await abortable(worker.send("Runtime.enable"), signal);
      await abortable(worker.send("Runtime.addBinding", { name: BINDING }), signal);
      const extension = new Extension(browser, worker, id);
      loaded.set(chromium, extension);
      return extension;
    }
  }

  /** Returns the function that unsubscribes. */
  onMessage(listener: (text: string) => void): () => void {
    return this.#worker.on("Runtime.bindingCalled", ({ name, payload }) => name === BINDING && listener(payload));
  }

  send(message: object): void {
    const expression = `WebSocket.receive(${JSON.stringify(JSON.stringify(message))})`;
    this.#worker.send("Runtime.evaluate", { expression }).catch(() => {});
  }

  async unload(): Promise<void> {
    if (this.isUnloaded) return;
    this.isUnloaded = true;
    await this.#browser.send("Extensions.uninstall", { id: this.#id });
  }
}
