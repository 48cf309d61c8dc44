import type { ToolInput, ViewArtifact } from "@windowseat/protocol";
import { shortened, type CallContext } from "@windowseat/runtime";
import { elementInTab } from "../actions/targets.ts";
import { FileReadings } from "../files/file-readings.ts";
import { tellGoneMessages } from "../tabs/gone-messages.ts";
import { look, Unreadable } from "../tabs/looking.ts";
import type { BrowserWindow } from "../tabs/window.ts";
import { changesBetween, linesOfNote } from "./changes.ts";
import { excerpt } from "./excerpt.ts";
import { headerOf } from "./header.ts";
import { controlsOf, escapeLookalikes, hasEmptyPassword } from "./lines.ts";
import { showLines, withFooter, type Room } from "./paging.ts";
import { firstPartOf } from "./parts.ts";
import { readPage, type PageReading } from "./read-page.ts";
import { withOptionsOnce } from "./repeated-options.ts";
import { measureFor, type Measure } from "./tokens.ts";

export interface View extends Omit<ViewArtifact, "type" | "at" | "downloads"> {
  text: string;
  /** The model may need a secret here, and may not have been told of the site's. */
  offersSecrets?: boolean;
}

const DEFAULT_TOKENS = 4000;
/** The share of a budget that is left for notices and for the steps of a batch. */
const SPARE_SHARE = 0.06;
const FOOTER_TOKENS = 45;
const LONGEST_TITLE = 150;
const LEAST_CHARS_SAVED = 1000;
const LONGEST_BESIDE_DATA = 600;

const pathOf = (url: string): string => url.replace(/\?[^#]*|#(?![/!]).*/g, "");

/** At a new address in the same document, changes are shown only if they save much: they are harder to read. */
function changesWorthShowing(before: PageReading, now: PageReading): string[] | undefined {
  const changes = before.serial === now.serial ? changesBetween(before, now) : undefined;
  if (!changes || pathOf(before.url) === pathOf(now.url)) return changes;
  const [changed, whole] = [changes.join("").length, now.lines.join("").length];
  return whole - changed > LEAST_CHARS_SAVED && changed < whole / 2 ? changes : undefined;
}

interface Layout extends Room {
  header: string;
}

/** What a window's model has been shown, and what to show it next. */
export class ViewHistory {
  readonly #window: BrowserWindow;
  readonly #files: FileReadings;
  /** The page as of the last result, against which changes are told. */
  #base: PageReading | undefined;
  /** The names of the controls that were acted on in that page. */
  readonly #used = new Set<string>();
  #offeredAt: string | undefined;

  constructor(window: BrowserWindow) {
    this.#window = window;
    this.#files = new FileReadings(window);
  }

  noteUse(name: string): void {
    this.#used.add(name);
  }

  /** The next result shows the whole page. */
  reset(): void {
    this.#base = undefined;
  }

  async snapshot(input: ToolInput<"browser_snapshot">, context: CallContext): Promise<View> {
    const { find, within, part = 1, maxTokens = DEFAULT_TOKENS, urls } = input;
    const window = this.#window;
    return this.#unlessUnreadable(async () => {
      const file = await this.#files.nameIn(input, context);
      if (file !== undefined) return this.#fileView({ ...input, file }, context);
      const allOptions = Boolean(find) || within !== undefined;
      const page = await look(window, context, (tab) =>
        readPage(tab, window.ids, {
          urls,
          allOptions,
          forModel: true,
          within: within === undefined ? undefined : elementInTab(window, tab, within),
        }),
      );
      const layout = await this.#layout(await headerOf(window, page, maxTokens), page.lines, maxTokens);
      const { text, ...found } = await showLines(page.lines, input, layout);
      const isFresh = part === 1 && within === undefined && !find?.trim();
      if (isFresh) this.#rebase(urls ? undefined : page);
      const view = this.#view(page, layout, isFresh ? "page" : "excerpt", text);
      return { ...view, ...found, offersSecrets: isFresh || view.offersSecrets };
    });
  }

  async #fileView(input: ToolInput<"browser_snapshot"> & { file: string }, context: CallContext): Promise<View> {
    const lines = await this.#files.linesOf(input.file, context);
    const header = escapeLookalikes(`The file ${JSON.stringify(input.file)}`);
    const layout = await this.#layout(header, lines, input.maxTokens ?? DEFAULT_TOKENS);
    const { text, ...found } = await showLines(lines, input, layout);
    const { url } = await this.#window.tab();
    return { text: `${header}\n${text || "(It has no text.)"}`, url, shows: "excerpt", ...found };
  }

  /**
   * What the model would look at after acting: the lines that changed, or the page if it is another. After a script that
   * only gathered data, the data is the answer, and a long page that it ended on is left out.
   */
  async outcome(context: CallContext, { gathered = false } = {}): Promise<View> {
    const window = this.#window;
    return this.#unlessUnreadable(async () => {
      const page = await look(window, context, (tab) => readPage(tab, window.ids, { forModel: true }), 0);
      const [base, used] = [this.#base, new Set(this.#used)];
      const layout = await this.#layout(await headerOf(window, page, DEFAULT_TOKENS), page.lines, DEFAULT_TOKENS);
      const { budget, measure } = layout;
      const changes = base && changesWorthShowing(base, page);
      if (gathered && (changes ?? page.lines).join("").length > LONGEST_BESIDE_DATA) {
        this.reset();
        return this.#view(page, layout, "excerpt", "(The script ended on this page. browser_snapshot shows it.)");
      }
      this.#rebase(page);
      if (page.url !== base?.url && page.anchor >= 0 && firstPartOf(page.lines, budget, measure).end <= page.anchor) {
        const { text } = firstPartOf(page.lines.slice(page.anchor), budget, measure);
        return this.#view(
          page,
          layout,
          "page",
          `…\n${text}\n(A long page, from where the URL points. browser_snapshot reads from the top.)`,
        );
      }
      if (changes?.length === 0) return this.#view(page, layout, "changes", "(No text or control changed.)");
      if (changes) {
        const { text, end } = firstPartOf(changes, budget, await this.#measure(changes, budget));
        const more =
          end < changes.length
            ? `\n(${changes.length - end} more lines changed. browser_snapshot with find or part shows them.)`
            : "";
        return this.#view(page, layout, "changes", `Changed:\n${text}${more}`);
      }
      const first = firstPartOf(page.lines, budget, measure);
      const noted = first.total > 1 ? linesOfNote(base?.lines ?? [], page.lines, used) : [];
      if (noted.every((index) => index < first.end))
        return this.#view(page, layout, "page", withFooter(page.lines, first));
      const { text } = excerpt(page.lines, noted, { before: 25, after: 25 }, budget, measure);
      return this.#view(
        page,
        layout,
        "page",
        `${text}\n(A long page: this is what is new or was used, with what is around it. browser_snapshot reads from the top.)`,
      );
    });
  }

  #rebase(page: PageReading | undefined): void {
    if (page?.serial !== this.#base?.serial) this.#used.clear();
    this.#base = page;
  }

  async #unlessUnreadable(view: () => Promise<View>): Promise<View> {
    try {
      return await view();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const tab = await this.#window.tab();
      const [title, url] = [await tab.title(), tab.url];
      return {
        text: `${await headerOf(this.#window, { title, url }, DEFAULT_TOKENS)}\n${escapeLookalikes(error.message)}`,
        url,
        shows: "changes",
      };
    }
  }

  async #measure(lines: string[], budget: number): Promise<Measure> {
    const measure = await measureFor(lines, budget);
    return (text) => measure(this.#window.ids.preview(text));
  }

  async #layout(header: string, lines: string[], maxTokens: number): Promise<Layout> {
    const room = Math.floor(maxTokens * (1 - SPARE_SHARE)) - FOOTER_TOKENS;
    const measure = await this.#measure([header, ...lines], room);
    return { header, measure, budget: Math.max(20, room - measure(header)) };
  }

  #view(page: PageReading, { header }: Layout, shows: View["shows"], body: string): View {
    const { url, title, lines } = page;
    tellGoneMessages(this.#window, page);
    const empty =
      url === "about:blank"
        ? '(No page is open. Use browser_run with {"op": "goto", "url": …}.)'
        : "(The page shows no text and no controls.)";
    const hasCanvas = lines.some(
      (line) => line.includes("canvas") && controlsOf(line).some(({ role }) => role === "canvas"),
    );
    const text = `${header}\n${withOptionsOnce(this.#window.ids.number(body)) || empty}`;
    const origin = URL.parse(url)?.origin;
    const offersSecrets = origin !== this.#offeredAt || hasEmptyPassword(body);
    this.#offeredAt = origin;
    return { text, url, title: shortened(title, LONGEST_TITLE), shows, offersSecrets, ...(hasCanvas && { hasCanvas }) };
  }
}
