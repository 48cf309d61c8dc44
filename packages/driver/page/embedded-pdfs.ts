// Chromium's viewer is off, so an embedded PDF draws a placeholder, or the page's own fallback.
const PDF_TYPE = "application/pdf";

function addressOf(element: Element): { address: string; isPdf: boolean } | undefined {
  if (element instanceof HTMLEmbedElement) return { address: element.src, isPdf: element.type === PDF_TYPE };
  if (element instanceof HTMLObjectElement) return { address: element.data, isPdf: element.type === PDF_TYPE };
  // This is the link in the placeholder that Chromium puts into a frame.
  if (element instanceof HTMLAnchorElement && origin === "null" && element.id === "open-button")
    return { address: element.href, isPdf: true };
  return undefined;
}

/** The address of the PDF that an element stands for. */
export function embeddedPdfOf(element: Element): URL | undefined {
  const { address = "", isPdf = false } = addressOf(element) ?? {};
  const url = address ? URL.parse(address) : null;
  if (!url || !/^(https?|blob|data):$/.test(url.protocol)) return undefined;
  return isPdf || /\.pdf$|^application\/pdf[;,]/i.test(url.pathname) ? url : undefined;
}

export function nameOfPdf(element: Element, { protocol, pathname }: URL): string {
  return element.getAttribute("title") || (protocol.startsWith("http") ? (pathname.split("/").at(-1) ?? "") : "");
}

export function download(href: string): void {
  Object.assign(document.createElement("a"), { href, download: "embedded.pdf" }).click();
}
