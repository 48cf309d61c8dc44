// What a developer's own program may ask of a browser: all that works pages, and nothing that gets around the proxy or
// `humanOnly`, or reads a file of the machine.
import type { Message } from "./wire.ts";

const DOMAINS = new Set(
  `Accessibility Animation Audits Autofill Browser CacheStorage Console CSS Debugger DeviceAccess DeviceOrientation DOM
   DOMDebugger DOMSnapshot DOMStorage Emulation Fetch HeapProfiler IndexedDB Input Inspector IO Log Network Overlay Page
   Performance Profiler Runtime Security ServiceWorker Storage Target Tracing WebAuthn WebMCP`.split(/\s+/),
);

const TARGET_METHODS = new Set(
  `activateTarget attachToBrowserTarget attachToTarget autoAttachRelated closeTarget createTarget detachFromTarget
   getBrowserContexts getTargetInfo getTargets setAutoAttach setDiscoverTargets`.split(/\s+/),
);

const AS_BYTES = "Give the file as a name and a buffer, and not as a path.";
const ADVICE: Record<string, string> = {
  "Target.createBrowserContext": "Use the browser's first context, which has its logins.",
  "DOM.setFileInputFiles": AS_BYTES,
  "Network.loadNetworkResource": "Fetch it from a page.",
};

/** Windowseat has set these for the whole browser. Downloads go to the thread. */
export const IGNORED = new Set(["Browser.setDownloadBehavior", "Page.setDownloadBehavior"]);

/** Stagehand opens each new tab at a blank page of its extension. */
const OPENABLE = /^(https?:|data:|about:blank(#|$)|chrome-extension:\/\/\w+\/blank\.html$)/;

function isWebAddress(url: unknown): boolean {
  return url === "" || OPENABLE.test(URL.parse(String(url))?.href ?? "");
}

/** Why a command is refused, if it is. `isOnBrowser` says that it is sent to the whole browser, and not to a page or a worker. */
export function refusalOf({ method = "", params = {} }: Message, isOnBrowser: boolean): string | undefined {
  const [domain = "", name = ""] = method.split(".");
  const refused = `Windowseat does not allow ${method}.`;
  if (Object.hasOwn(ADVICE, method)) return `${refused} ${ADVICE[method]}`;
  if (!DOMAINS.has(domain) || (domain === "Target" && !TARGET_METHODS.has(name))) return refused;
  // It would see a request after `humanOnly` has, and could turn it into another.
  if (domain === "Fetch" && isOnBrowser) return `${refused} Intercept the requests of a page.`;
  if (method === "Input.dispatchDragEvent" && Object(params.data).files?.length) return `${refused} ${AS_BYTES}`;
  if ((method === "Page.navigate" || method === "Target.createTarget") && !isWebAddress(params.url))
    return "Windowseat opens only http and https addresses.";
  return undefined;
}
