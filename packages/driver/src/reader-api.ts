// The contract between the driver and the reader, the script that runs in an isolated world of each document.
// Elements cross it as keys. A key is private to its document; the window turns keys into the ids that models see.
import type {
  ActedOn,
  Candidate,
  Chain,
  Content,
  ItemPart,
  Meaning,
  OutputKind,
  Region,
  RegionQuery,
  Survey,
} from "@windowseat/protocol";

/** In a reading, a control is `OPEN key BODY description CLOSE`. The reader strips these characters from page text. */
export const OPEN = "\u0001";
export const BODY = "\u0002";
export const CLOSE = "\u0003";
/** `FRAME key` on a line of its own stands for the content of that frame. */
export const FRAME = "\u0004";
/** Stands before the block to which the URL's fragment points. */
export const ANCHOR = "\u0008";
/** The reader asks the probes in the page's own world by these events, and one that is cancelled means yes. */
export const TIMERS_EVENT = "seat:timer-pending";
export const CLOSED_ROOTS_EVENT = "seat:no-closed-roots";
/** The reader asks a code editor's frame for its whole text by the first event, and gets it in the second. */
export const EDITOR_QUESTION_EVENT = "seat:editor-question";
export const EDITOR_ANSWER_EVENT = "seat:editor-answer";
/** By these events the page's clipboard functions talk to the reader. A read that is cancelled will be answered. */
export const CLIPBOARD_WRITE_EVENT = "seat:clipboard-write";
export const CLIPBOARD_READ_EVENT = "seat:clipboard-read";
export const CLIPBOARD_ANSWER_EVENT = "seat:clipboard-answer";

/** While the page has a binding of this name, its probes ask it about each WebSocket message, and await this event. */
export const SOCKET_GATE = "windowseatSocketGate";
export const SOCKET_ANSWER_EVENT = "seat:socket-answer";
export const SOCKETS_MAY_OPEN = "windowseatSocketsMayOpen";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A point, and the size of the viewport that it is in. */
export interface Spot extends Point {
  viewport: { width: number; height: number };
}

export interface ReadOptions {
  within?: number;
  urls?: boolean;
  allOptions?: boolean;
  /** Asks for `goneMessages`, each of which is given once. */
  messages?: boolean;
}

export interface Reading {
  title: string;
  url: string;
  /** Open dialogs and overlays, topmost first. */
  front: string;
  /** Whether `front` shuts a person out of `text`. */
  modal: boolean;
  text: string;
  /** Toasts and their like that have come and gone. */
  goneMessages?: string[];
}

export type Listening = "click" | "hover" | "drop" | "drag" | "wheel";

export interface Refusal {
  refused: "stale_id" | "covered" | "disabled" | "not_visible" | "wrong_target";
  /** Completes a sentence whose subject is the element. */
  why: string;
  /** What a model should do about it, in place of the usual advice. */
  advice?: string;
}

export interface AimOptions {
  /** Hovering and dropping work on a disabled element, and on any part of one. */
  passive?: boolean;
  /** Scroll even though the element is in view within its own frame. */
  recenter?: boolean;
}

export interface Aim extends Spot {
  box: Box;
  scrolled: boolean;
  /** This is not yet the element, but the place where the mouse makes it appear. */
  reveals?: boolean;
}

export interface Description {
  role: string;
  name: string;
  /** How a snapshot lists it, where that is not by its role and name. */
  listed?: { role: string; name: string };
  /** Which shapes of a diagram it is on or between, as a snapshot says it. */
  place: string;
  checked?: boolean;
  expanded?: boolean;
  password: boolean;
  /** Of the document that it is in. */
  origin: string;
  kind: "select" | "file" | "other";
  meaning: ActedOn;
}

/** The ops that only some controls can take. */
export type FieldOp = "fill" | "type" | "select" | "check" | "upload";

/** What goes to an element. Keys and files may go to a field that it stands for. */
export type Purpose = "mouse" | "keys" | "files";

/** How Playwright finds an element. */
export interface Located {
  chain: Chain;
  closedRoots: boolean;
  /** Playwright would put the caret before the field's text, and we put it behind. */
  unfocusedText: boolean;
}

export interface Stillness {
  /** The page says that it is loading. */
  busy: boolean;
  /** A timer, an animation or a change is under way. */
  moving: boolean;
  /** Something began to change over and over, as streamed text does. */
  streaming: boolean;
  /** The page shows next to nothing, as an application does while it starts. */
  empty: boolean;
  /** When a link last asked for a download, by the clock. Nothing else tells of one until its answer has come. */
  downloadAskedAt: number;
  /** The field at which the browser's own validation stopped a form. */
  rejected?: string;
}

/** A document of this origin has copied a text or, without one, asks to paste. */
export interface ClipboardMessage {
  origin: string;
  copied?: string;
}

export type Copied = { text: string } | { withheld: "password" | "too_long" };

export interface UploadFile {
  name: string;
  mimeType: string;
  base64: string;
}

/** How a field takes its value: `set` is already done, `insert` is a paste, `overwrite` is for a code editor, `keys` goes key by key, and `slide` by the arrow keys. */
export type Entry = { by: "set" | "insert" | "overwrite" | "keys" | "slide"; singleLine: boolean; before: string };

/** `value` is given only for a field that has a picker. */
export interface FieldInFocus {
  type: string;
  inputMode: string;
  value?: string;
}

export type DeedTarget = Description & { key: number; located: Located };

/** What a person has done in a demonstration, told before the page reacts. `undo` and `drag` take the last click back. */
export interface Deed {
  op: "click" | "check" | "fill" | "select" | "press" | "hover" | "scroll" | "drag" | "undo";
  fields: Partial<Point> & {
    value?: string;
    values?: string[];
    checked?: boolean;
    key?: string;
    button?: string;
    modifiers?: string[];
    direction?: string;
    /** A code editor gave only the lines that it draws, so its value is not known. */
    isPart?: boolean;
  };
  target?: DeedTarget;
  to?: DeedTarget;
  at: number;
  /** A newer value of the entry that was told last. */
  continues?: boolean;
}

/** What a person has pointed at in order to read it. */
export interface Pointed {
  meaning: Meaning;
  /** The selector of the part that was pointed at in an item of a list. */
  part?: string;
  box: Box;
  content: Content;
}

export interface DocumentSurvey extends Pick<Survey, "modal" | "captcha" | "complaint"> {
  controls: (Omit<Candidate, "index"> & { key: number })[];
}

export interface ReaderApi {
  read(options: ReadOptions): Reading | Refusal;
  describe(key: number): Description | Refusal;
  aim(key: number, options: AimOptions): Promise<Aim | Refusal>;
  /** Maps a spot in a child frame to this document. With `mustHit`, nothing may cover the frame there. */
  throughFrame(key: number, spot: Spot, mustHit: boolean): Spot | Refusal;
  /** From now on a press of the mouse that misses the element is swallowed. */
  guard(key: number): void;
  /** What became of the press. After a miss the guard stays until `unguard`. */
  pressed(): "hit" | "missed" | "unseen";
  unguard(): void;
  /** With `toEnd`, the caret goes behind the text of a field that did not have the focus. */
  focus(key: number, toEnd: boolean): Refusal | null;
  beginFill(key: number, value: string): Entry | Refusal;
  /** Puts the caret at the end of the field that is being filled, if that holds only the end of this text. */
  moveCaretAfter(inserted: string): void;
  /** What the field that was last filled holds; null if it is gone. */
  filledValue(): string | null;
  /** Has the browser fire `change` at the field that was last filled, which keeps the focus. */
  endFill(): void;
  /** The key of the field that was last filled, if its list of suggestions lies over this element. */
  fieldWhoseListCovers(key: number): number | null | Refusal;
  blur(key: number): void;
  /** Those of the elements that can take the op. */
  taking(keys: number[], op: FieldOp): number[];
  /** Pastes into the code editor that is being filled. False if it did not handle the paste. */
  pasteCode(text: string): boolean;
  /** The text of the code editor that is being filled, once all of it is selected. */
  selectedCode(): string;
  /** The value that the slider that is being filled declares. */
  sliderValue(): number | null;
  /** The part of the element that a double click is meant for, if that is not the element itself. */
  listeningBody(key: number): number | null | Refusal;
  /** Those of `keys` that are in the list or in its popup. */
  belongingTo(list: number, keys: number[]): number[];
  /** Whether these are links of which any will do. */
  areOneLink(keys: number[]): boolean;
  checkPoint(key: number, point: Point): Refusal | null;
  /** The element that has the focus in this document, unless that is a frame or nothing. */
  focused(): number | null;
  /** Masks the field that has the focus, from snapshots and screenshots. False if no field of this document has it. */
  concealFocused(): boolean;
  select(key: number, values: string[], isSecret: boolean): string[] | Refusal;
  /** Notes what a snapshot would show now, for the questions about nodes that follow. */
  noteSight(): void;
  isFrameShown(key: number): boolean | Refusal;
  giveFiles(key: number, files: UploadFile[]): Refusal | null;
  /** Where to turn the wheel to scroll the element or the page, and how far one screenful is. */
  scrollSpot(key: number | null, horizontal: boolean): (Spot & { step: number }) | Refusal;
  /** The share, from 0 to 1, to which the area of the last `scrollSpot` is scrolled, once it rests. */
  scrolled(): Promise<{ moved: boolean; share: number }>;
  /** Starts the time from which `stillness` counts. */
  beginStep(): void;
  stillness(): Promise<Stillness>;
  /** The texts that have appeared since `beginStep`, or in a new document those that it leads with. */
  news(pressedKey: number | null): { news: string[]; targetLeft?: boolean };
  survey(keys: number[]): DocumentSurvey;
  regions(query: RegionQuery): Omit<Region, "index">[];
  /** By its index among the last `regions`. Null if it has left the page. */
  readRegion(index: number, part: ItemPart | null): Content | Refusal | null;
  /** Null for a password. */
  valueIn(key: number): Content | Refusal | null;
  /** If a frame is at the point, this gives its key and the place where its document begins. */
  pointAt(point: Point, kind: OutputKind | "control" | null): Pointed | { frame: number; origin: Point } | null;
  viewport(): Spot["viewport"];
  boxOf(key: number): (Box & Pick<Spot, "viewport">) | Refusal;
  drawLabels(labels: [key: number, id: number][]): void;
  clearLabels(): void;
  emptyPasswords(): void;
  /** While a person holds the window, selects open inside the page and date pickers are left to the viewer. */
  setPersonPresent(present: boolean): void;
  fieldInFocus(): FieldInFocus | null;
  /** Null unless this document has the focus. A cut also deletes the text, where it can be edited. */
  copySelection(how: "copy" | "cut", mostChars: number): Copied | null;
  pick(value: string): void;
  /** Tells each `Deed`, as JSON, to the function of this name in the reader's world. Null ends that. */
  record(line: string | null): void;
  /** Tells each `ClipboardMessage`, as JSON, to the function of this name in the reader's world. */
  watchClipboard(line: string): void;
  /** Tells the messages that no reading has shown, as a JSON array, to the function of this name when they change. */
  watchMessages(line: string): void;
  /** Sends a paste event to the focus. True if the page has dealt with it. */
  offerPaste(text: string): boolean;
  /** Null refuses the page's request to paste. */
  answerClipboard(text: string | null): void;
  /** Listens for an event of this type, by which Playwright points at an element. */
  awaitPointer(type: string): void;
  pointedAt(): number | null;
  /** Sets an attribute by which Playwright can find the element. */
  tag(key: number, attribute: string): Refusal | null;
  /** How many closed shadow roots the reader knows; null where the page cannot have made any since it last asked. */
  closedRootCount(): number | null;
  locate(key: number, purpose: Purpose): Located | Refusal;
  /** `describe` and `locate` in one trip. A failure to locate the element only leaves that part out. */
  examine(key: number, purpose: Purpose): { description: Description; located?: Located } | Refusal;
  /** Whether Playwright's `getByText` would find the text in an element that is drawn. */
  holdsText(text: string): boolean;
  scrollPosition(): Point;
  /** The address of the PDF that the element shows, if it shows one. */
  embeddedPdf(key: number): { url: string; isInFrame: boolean } | null;
  /** Downloads a `blob:` or `data:` address. */
  download(url: string): void;
}

/** What a snapshot shows of a node: with `name`, its children answer for themselves; with `all`, it is a field. */
export const SHOWINGS = ["nothing", "name", "name alone", "all"] as const;
export type Showing = (typeof SHOWINGS)[number];
