// Functions that an exported file carries along if it calls them, so that it imports nothing of Windowseat.
import { PROCEDURE_SUPPORT } from "./procedure/support.ts";

interface Support {
  /** Modules of Node. */
  imports?: string[];
  /** Each may call those that come after it. */
  code: string;
}

const SUPPORT: Record<string, Support> = {
  ...PROCEDURE_SUPPORT,
  env: {
    code: `function env(name) {
  const value = process.env[name];
  if (value === undefined) throw new Error("Set the environment variable " + name + ".");
  return value;
}`,
  },
  oneTimeCode: {
    imports: [`import { createHmac } from "node:crypto";`],
    code: String.raw`// The current code for a base32 key or an otpauth://totp/ address (RFC 6238).
function oneTimeCode(key) {
  const given = key.startsWith("otpauth:") ? new URL(key).searchParams : new URLSearchParams({ secret: key });
  const letters = [...String(given.get("secret")).toUpperCase().replace(/[\s=-]/g, "")];
  const bits = letters.map((letter) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter).toString(2).padStart(5, "0"));
  const bytes = Buffer.from((bits.join("").match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
  const time = Buffer.alloc(8);
  time.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 1000 / Number(given.get("period") ?? 30))));
  const hash = createHmac(given.get("algorithm") ?? "sha1", bytes).update(time).digest();
  const digits = Number(given.get("digits") ?? 6);
  return String((hash.readUInt32BE(hash[hash.length - 1] & 15) & 0x7fffffff) % 10 ** digits).padStart(digits, "0");
}`,
  },
  answerDialogs: {
    code: `// An answer is true to accept, false to dismiss, or the text for a prompt.
function answerDialogs(context, ...answers) {
  return context.waitForEvent("dialog", (dialog) => {
    const answer = answers.shift();
    void (answer === false ? dialog.dismiss() : dialog.accept(answer === true ? dialog.defaultValue() : answer));
    return answers.length === 0;
  });
}`,
  },
  newTab: {
    code: `function newTab(context, count) {
  return context.waitForEvent("page", () => --count === 0);
}`,
  },
  answerTo: {
    code: `// Keeps the test from leaving a page that is still saving. It asserts nothing.
function answerTo(context, method, address) {
  const predicate = (response) => response.request().method() === method && address.test(response.url());
  return context.waitForEvent("response", { predicate, timeout: 5000 }).catch(() => {});
}`,
  },
  drag: {
    code: `// In several moves, since most libraries ignore a drag that jumps.
async function drag(source, place, point) {
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const { mouse } = source.page();
  await source.hover();
  const from = middleOf(await source.boundingBox());
  await mouse.down();
  await mouse.move(from.x + 6, from.y + 6, { steps: 2 });
  await place.scrollIntoViewIfNeeded();
  const box = await place.boundingBox();
  const to = point ? { x: box.x + point.x, y: box.y + point.y } : middleOf(box);
  await mouse.move(to.x, to.y, { steps: 8 });
  if (!point) await mouse.move(to.x + 2 * Math.sign(to.x - from.x), to.y + 2 * Math.sign(to.y - from.y), { steps: 2 });
  // Some pages look for what is under a dragged thing on a timer.
  await new Promise((resolve) => setTimeout(resolve, 250));
  await mouse.up();
}`,
  },
  replaceCode: {
    code: `// A code editor indents what is typed and closes its brackets, so the text is pasted.
async function replaceCode(input, text) {
  await input.press("ControlOrMeta+a");
  if (!text) return input.press("Delete");
  const isUnhandled = await input.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    return element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  if (isUnhandled) await input.page().keyboard.insertText(text);
}`,
  },
  turnWheel: {
    code: `// Playwright does not wait for the scrolling to end.
async function turnWheel(page, deltaX, deltaY) {
  await page.mouse.wheel(deltaX, deltaY);
  await page.waitForTimeout(300);
}`,
  },
  chooseFiles: {
    code: `async function chooseFiles(button, files) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles(files);
}`,
  },
  fileNamed: {
    imports: [
      `import { existsSync, mkdirSync, writeFileSync } from "node:fs";`,
      `import { basename, dirname, join } from "node:path";`,
    ],
    code: String.raw`// What was uploaded is not recorded. Put it into files/ beside this test, or a stand-in of that name is sent.
function fileNamed(name) {
  const given = join(dirname(test.info().file), "files", basename(name));
  if (existsSync(given)) return given;
  const standIn = test.info().outputPath("uploads", basename(name));
  mkdirSync(dirname(standIn), { recursive: true });
  writeFileSync(standIn, "A stand-in for " + name + "\n");
  return standIn;
}`,
  },
  openShadowRoots: {
    code: `// Playwright cannot see into a closed shadow root.
function openShadowRoots(context) {
  return context.addInitScript(() => {
    const attach = Element.prototype.attachShadow;
    Element.prototype.attachShadow = function (options) {
      return attach.call(this, { ...options, mode: "open" });
    };
  });
}`,
  },
  shownText: {
    code: `// What all frames show, with the names of their controls.
async function shownText(page) {
  const read = () => {
    const textOf = (node) => {
      if (!(node instanceof Element)) return "";
      const { display, visibility, opacity } = getComputedStyle(node);
      if (display !== "contents" && (!node.checkVisibility() || opacity === "0")) return "";
      const shown = (text) => (visibility === "visible" && text) || "";
      if (node instanceof HTMLSelectElement) return shown([node.ariaLabel, node.selectedOptions[0]?.label].join(""));
      const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
      const children = slotted.length > 0 ? slotted : [...(node.shadowRoot ?? node).childNodes];
      const isFolded = node.matches("details:not([open]), iframe");
      const inner = children.map((child) => (child instanceof Text && !isFolded ? shown(child.data) : textOf(child)));
      const caption = node.matches("[type=submit], [type=button]") && node.getAttribute("value");
      return shown(node.ariaLabel || node.getAttribute("alt") || node.getAttribute("placeholder") || caption) + inner.join("");
    };
    return textOf(document.documentElement);
  };
  const inFrame = async (frame) => ((await (await frame.frameElement()).isVisible()) ? frame.evaluate(read) : "");
  const framed = page.frames().slice(1).map((frame) => inFrame(frame).catch(() => ""));
  const main = page.evaluate(read).catch(() => page.waitForLoadState().then(() => page.evaluate(read)));
  return comparable((await Promise.all([main, ...framed])).join(""));
}`,
  },
  comparable: {
    code: String.raw`function comparable(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[\s\u00ad\u200b]/g, "");
}`,
  },
};

export function supportFor(body: string): { imports: string[]; functions: string[] } {
  const [imports, functions]: [string[], string[]] = [[], []];
  for (const [name, support] of Object.entries(SUPPORT)) {
    if (![body, ...functions].some((code) => new RegExp(`(?<![\\w.])${name}\\(`).test(code))) continue;
    imports.push(...(support.imports ?? []));
    functions.push(support.code);
  }
  return { imports, functions };
}
