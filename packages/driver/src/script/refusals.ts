/** For what a script may not do, the nearest thing that it may. */
const INSTEAD: [names: string, advice: string][] = [
  ["screenshot pdf", "Use the browser_screenshot tool."],
  [
    "context browser request cookies addCookies storageState",
    "Cookies and other windows are out of reach. For tabs use the tab action; for a request, fetch inside page.evaluate.",
  ],
  [
    "on once off waitForEvent addListener opener bringToFront close",
    "Dialogs, popups and downloads are reported in the result. Use the dialog and tab actions; for a file chooser, setInputFiles works on the button itself.",
  ],
  [
    "waitForResponse waitForRequest waitForNavigation",
    "Every action already waits for its requests. Use page.waitForURL, or expect(locator).toBeVisible().",
  ],
  [
    "route unroute setExtraHTTPHeaders addInitScript exposeFunction exposeBinding addScriptTag addStyleTag setContent",
    "Use page.evaluate to change the current page.",
  ],
  ["frames frame mainFrame", "Use page.frameLocator(selector)."],
  ["elementHandle elementHandles evaluateHandle", "Use a locator, and locator.evaluate."],
  ["accessibility ariaSnapshot snapshot", "Use the browser_snapshot tool, or locator.innerText()."],
  ["setViewportSize emulateMedia", "The viewport is set by defineBrowser."],
  ["tap", "Use click."],
  ["dispatchEvent", "Use click, press or fill, or dispatch it inside locator.evaluate."],
];

export function adviceFor(name: string, available: string[]): string {
  const known = INSTEAD.find(([names]) => names.split(" ").includes(name))?.[1];
  const stem = name.toLowerCase().slice(0, 5);
  const near = available.filter((other) => other.toLowerCase().startsWith(stem));
  return known ?? `Use one of: ${(near.length > 0 ? near : available).join(", ")}.`;
}
