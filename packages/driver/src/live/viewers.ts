import type { LiveEvent, LiveInput, Viewer } from "@windowseat/protocol";

type Size = (LiveInput & { type: "resize" })["size"];

interface Connected {
  viewer: Viewer;
  /** The same for each connection of one tab. */
  id?: string;
  size?: Size;
}

/** The viewers of a handoff, of whom one has control. */
export class Viewers {
  readonly #connected = new Map<Viewer, Connected>();
  readonly #onChange: () => void;
  #controller: Connected | undefined;
  /** Who gets control back by reconnecting: the first viewer, or the last who asked for control or used it. */
  #owner: Connected | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get controller(): Viewer | undefined {
    return this.#controller?.viewer;
  }

  /** The size that the viewer in control wants, if any. */
  get size(): Size {
    return this.#controller?.size;
  }

  add(viewer: Viewer): void {
    const added = { viewer };
    this.#connected.set(viewer, added);
    this.#owner ??= added;
    if (this.#controller) viewer.event({ type: "control", yours: false });
    else this.#give(added);
  }

  /** The owner's last socket may be dead and still open, so its return does not wait for that to close. */
  identify(viewer: Viewer, id: string): void {
    const connected = this.#connected.get(viewer);
    if (connected) connected.id = id;
    if (this.#owner?.id === id) this.takeControl(viewer);
  }

  takeControl(viewer: Viewer): void {
    const connected = this.#connected.get(viewer);
    if (!connected) return;
    this.#owner = connected;
    if (connected !== this.#controller) this.#give(connected);
  }

  resize(viewer: Viewer, size: Size): void {
    const connected = this.#connected.get(viewer);
    if (connected) connected.size = size;
    this.#onChange();
  }

  remove(viewer: Viewer): void {
    this.#connected.delete(viewer);
    // The newest socket is the likeliest to be alive.
    if (viewer === this.controller) this.#give([...this.#connected.values()].at(-1));
  }

  tell(event: LiveEvent): void {
    for (const viewer of this.#connected.keys()) viewer.event(event);
  }

  #give(to: Connected | undefined): void {
    this.#controller = to;
    for (const viewer of this.#connected.keys()) viewer.event({ type: "control", yours: viewer === to?.viewer });
    this.#onChange();
  }
}
