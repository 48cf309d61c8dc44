import { megabytes } from "@windowseat/protocol";
import { formatOf } from "../files/formats.ts";

const MOST_NOTICES = 12;
const MOST_MINOR = 3;
const MOST_DIAGNOSTICS = 20;

/** What happened in a window beside the page itself, kept until the next result tells the model. */
export class Notices {
  #lines = new Set<string>();
  #minor = new Set<string>();
  #diagnostics = new Set<string>();
  #downloads: string[] = [];

  add(line: string): void {
    if (this.#lines.size < MOST_NOTICES) this.#lines.add(line.slice(0, 600));
  }

  /** Blocked requests and script errors come by the dozen, and must not crowd out the rest. */
  addMinor(line: string): void {
    if (this.#minor.size < MOST_MINOR) this.#minor.add(line.slice(0, 300));
  }

  addDiagnostic(line: string): void {
    if (this.#diagnostics.size < MOST_DIAGNOSTICS) this.#diagnostics.add(line.slice(0, 600));
    else this.#diagnostics.add("(More console errors or failed requests are left out.)");
  }

  downloaded(name: string, bytes: number): void {
    this.#downloads.push(name);
    const size = bytes < 1e6 ? `${bytes} bytes` : megabytes(bytes);
    const offer = formatOf(name) ? " browser_snapshot with file reads it." : "";
    this.add(`Downloaded ${JSON.stringify(name)} (${size}).${offer}`);
  }

  /** A page's errors can quote what a person typed into it. */
  dropMinor(): void {
    this.#minor.clear();
  }

  take(): { lines: string[]; downloads: string[] } {
    const taken = { lines: [...this.#lines, ...this.#minor, ...this.#diagnostics], downloads: this.#downloads };
    this.#diagnostics = new Set();
    [this.#lines, this.#minor, this.#downloads] = [new Set(), new Set(), []];
    return taken;
  }
}
