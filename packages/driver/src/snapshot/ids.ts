import { WindowseatError } from "@windowseat/protocol";
import { BODY, CLOSE, OPEN } from "../reader-api.ts";
import type { ElementRef, PageDocument } from "../tabs/document.ts";

const CONTROL_START = new RegExp(`${OPEN}(\\d+):(\\d+)${BODY}`, "g");

/** A space between two controls costs a token and says nothing. */
const withoutGaps = (text: string): string => text.replaceAll(`${CLOSE} ${OPEN}`, CLOSE + OPEN);

/** A window's ids. An element gets its number when a model is first shown it, which keeps the numbers short. */
export class Ids {
  #next: number;
  readonly #documents = new Map<number, { document: PageDocument; ids: Map<number, number> }>();
  readonly #elements = new Map<number, ElementRef>();

  constructor(next: number) {
    this.#next = next;
  }

  get next(): number {
    return this.#next;
  }

  /** Makes a document's keys known, and forgets the documents that have gone. */
  register(document: PageDocument): void {
    if (this.#documents.has(document.serial)) return;
    for (const [serial, known] of this.#documents) {
      if (!known.document.gone) continue;
      for (const id of known.ids.values()) this.#elements.delete(id);
      this.#documents.delete(serial);
    }
    this.#documents.set(document.serial, { document, ids: new Map() });
  }

  documentOf(serial: number): PageDocument | undefined {
    return this.#documents.get(serial)?.document;
  }

  idOf(serial: number, key: number): number {
    const known = this.#documents.get(serial);
    const id = known?.ids.get(key) ?? this.#next++;
    known?.ids.set(key, id);
    if (known) this.#elements.set(id, { document: known.document, key });
    return id;
  }

  /** Turns a reading's marks into `[id …]`. */
  number(text: string): string {
    return withoutGaps(text)
      .replace(CONTROL_START, (_, serial: string, key: string) => `[${this.idOf(Number(serial), Number(key))} `)
      .replaceAll(CLOSE, "]");
  }

  /** The text as long as `number` could make it. It does not depend on the ids, or a page's parts would shift. */
  preview(text: string): string {
    return withoutGaps(text).replace(CONTROL_START, "[99999 ").replaceAll(CLOSE, "]");
  }

  elementOf(id: number): ElementRef {
    const element = this.#elements.get(id);
    if (element && !element.document.gone) return element;
    const why =
      id < this.#next && id > 0
        ? "is from a page that is no longer loaded"
        : "is unknown: no snapshot of this window has shown it";
    throw new WindowseatError("stale_id", `Id ${id} ${why}. Use an id from the latest snapshot.`);
  }
}
