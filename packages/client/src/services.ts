import { WindowseatError, type BrowserService } from "@windowseat/protocol";

/** The service behind each result of `defineBrowser`, for the adapters that have an entry point of their own. */
export const services = new WeakMap<object, () => BrowserService>();

export function serviceOf(browser: object): () => BrowserService {
  const service = services.get(browser);
  if (service) return service;
  throw new WindowseatError("bad_option", "`browser` is not a browser. Give the result of defineBrowser.");
}
