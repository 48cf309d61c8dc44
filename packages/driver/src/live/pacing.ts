/** Sends one frame at a time. While it is on its way only the newest waits, so a slow link never builds a queue. */
export class Pacer<Frame> {
  readonly #send: (frame: Frame) => void;
  #onItsWay = false;
  #newest: Frame | undefined;

  constructor(send: (frame: Frame) => void) {
    this.#send = send;
  }

  offer(frame: Frame): void {
    this.#newest = this.#onItsWay ? frame : undefined;
    if (this.#onItsWay) return;
    this.#onItsWay = true;
    this.#send(frame);
  }

  acknowledge(): void {
    this.#onItsWay = false;
    if (this.#newest !== undefined) this.offer(this.#newest);
  }
}
