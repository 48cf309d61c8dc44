import type { CdpEvents, CdpSession, LiveInput } from "@windowseat/protocol";
import type { Tab } from "../tabs/tab.ts";

type InputOf<Type> = LiveInput & { type: Type };

const [ALT, CONTROL, META] = [1, 2, 4];
const BUTTONS = { none: 0, left: 1, right: 2, middle: 4 };
const MOUSE_TYPES = { down: "mousePressed", up: "mouseReleased", move: "mouseMoved" } as const;
/** On macOS these shortcuts belong to the menu bar, which a key event does not reach. */
const MAC_COMMANDS: Record<string, string> = { a: "selectAll", c: "copy", x: "cut", z: "undo" };

/** A person's Command or Control key means the one that this machine's Chromium uses for shortcuts. */
function nativeModifiers(modifiers: number): number {
  if ((modifiers & (CONTROL | META)) === 0 || modifiers & ALT) return modifiers;
  return (modifiers & ~(CONTROL | META)) | (process.platform === "darwin" ? META : CONTROL);
}

export async function sendKey(
  { session }: Tab,
  { key, code, keyCode, action, ...input }: InputOf<"key">,
): Promise<void> {
  const modifiers = nativeModifiers(input.modifiers);
  // Control and Alt together are AltGr, which types.
  const isShortcut = (modifiers & (CONTROL | META)) !== 0 && (modifiers & ALT) === 0;
  const typed = key === "Enter" ? "\r" : !isShortcut && Array.from(key).length === 1 ? key : undefined;
  const text = action === "down" ? typed : undefined;
  const command = action === "down" && modifiers === META ? MAC_COMMANDS[key] : undefined;
  await session.send("Input.dispatchKeyEvent", {
    type: action === "up" ? "keyUp" : text ? "keyDown" : "rawKeyDown",
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    // With Alt down, Chromium takes a character for a menu key, though Option and AltGr type with it.
    modifiers: text && !/^[a-z\r]$/i.test(text) ? modifiers & ~(ALT | CONTROL) : modifiers,
    text,
    commands: command ? [command] : undefined,
  });
}

export async function sendWheel(
  { session, drawn }: Tab,
  { x, y, deltaX, deltaY, modifiers }: InputOf<"wheel">,
): Promise<void> {
  await session.send("Input.dispatchMouseEvent", {
    type: "mouseWheel",
    x: x * drawn.width,
    y: y * drawn.height,
    deltaX,
    deltaY,
    modifiers,
  });
}

/** A person's mouse in one tab. A native drag would be the operating system's to carry on, so it is carried on here. */
export class Mouse {
  readonly #tab: Tab;
  readonly #unsubscribe: () => void;
  #dragged: { data: CdpEvents["Input.dragIntercepted"][0]["data"]; entered: boolean } | undefined;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#unsubscribe = tab.session.on(
      "Input.dragIntercepted",
      ({ data }) => (this.#dragged = { data, entered: false }),
    );
    intercept(tab.session, true);
  }

  async send({ action, button, clickCount, ...input }: InputOf<"mouse">): Promise<void> {
    const { session, drawn } = this.#tab;
    const at = { x: input.x * drawn.width, y: input.y * drawn.height, modifiers: nativeModifiers(input.modifiers) };
    const drag = this.#dragged;
    if (!drag || action === "down") {
      this.#dragged = undefined;
      await session.send("Input.dispatchMouseEvent", {
        type: MOUSE_TYPES[action],
        ...at,
        button,
        buttons: action === "up" ? 0 : BUTTONS[button],
        clickCount,
      });
      return;
    }
    const types = [
      ...(drag.entered ? [] : ["dragEnter" as const]),
      "dragOver" as const,
      ...(action === "up" ? ["drop" as const] : []),
    ];
    this.#dragged = action === "up" ? undefined : { ...drag, entered: true };
    await Promise.all(types.map((type) => session.send("Input.dispatchDragEvent", { type, ...at, data: drag.data })));
  }

  release(): void {
    this.#unsubscribe();
    intercept(this.#tab.session, false);
  }
}

function intercept(session: CdpSession, enabled: boolean): void {
  session.send("Input.setInterceptDrags", { enabled }).catch(() => {});
}
