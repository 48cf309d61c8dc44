import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./command.ts";

const CONTROL_ROLE =
  /^(button|link|checkbox|radio|switch|tab|menuitem(checkbox|radio)?|option|treeitem|textbox|searchbox|combobox|spinbutton|slider)$/;
/** Roles that only Chromium has, and the publishing roles that are kinds of link, as the roles that a model knows. */
const PLAIN_ROLES = {
  "doc-noteref": "link",
  "doc-backlink": "link",
  Date: "textbox",
  DateTime: "textbox",
  InputTime: "textbox",
  ColorWell: "textbox",
  DisclosureTriangle: "button",
  DisclosureTriangleGrouped: "button",
};

/** Icon fonts draw with private-use characters, which say nothing to a model. */
const normalised = (name) =>
  name
    .replace(/\p{Co}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** What a control's description begins with. Areas and things that are only clickable have no control role. */
export function controlIn(description) {
  const [, role = "link", name = '""'] = /^([a-z]+(?![=\w]))? ?("(?:[^"\\]|\\.)*")?/.exec(description);
  const isNamelessArea = !/^["a-z]/.test(description);
  return CONTROL_ROLE.test(role) && !isNamelessArea ? `${role} ${name}` : undefined;
}

/** Runs in the page. It owes nothing to the reader's own idea of what is visible. */
function canBePointedAt() {
  // A select's options and the parts of a date field are shown within the control that they belong to.
  if (this.matches("select option") || this.getRootNode().host?.matches("input")) return false;
  if (!this.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  this.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return [...this.getClientRects()].some(
    ({ x, y, width, height }) =>
      width > 1 && height > 1 && this.contains(this.getRootNode().elementFromPoint(x + width / 2, y + height / 2)),
  );
}

const closedRootsIn = (node) => [
  ...(node.shadowRootType === "closed" ? [node] : []),
  ...[...(node.children ?? []), ...(node.shadowRoots ?? [])].flatMap(closedRootsIn),
];

/**
 * Runs the built reader in a page of the reference browser, and pairs each control that it writes with the node
 * that Chromium's accessibility tree has for the same element. `missing` is that tree's other visible controls.
 */
export async function pairWithTree(page) {
  const cdp = await page.context().newCDPSession(page);
  const { frameTree } = await cdp.send("Page.getFrameTree");
  const { executionContextId } = await cdp.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const resolve = async (backendNodeId) => {
    const { object } = await cdp.send("DOM.resolveNode", { backendNodeId, executionContextId });
    return { objectId: object.objectId };
  };
  async function call(source, args = [], on = { executionContextId }) {
    const request = { ...on, functionDeclaration: String(source), arguments: args, returnByValue: true };
    const { result, exceptionDetails } = await cdp.send("Runtime.callFunctionOn", request);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  await call(`() => { ${readFileSync(join(ROOT, "dist/reader.iife.js"), "utf8")} }`);
  const { root } = await cdp.send("DOM.getDocument", { depth: -1, pierce: true });
  const roots = await Promise.all(closedRootsIn(root).map(({ backendNodeId }) => resolve(backendNodeId)));
  await call("(...roots) => reader.learn([], ...roots)", roots);
  const { front, text } = await call("() => reader.read({})");
  // oxlint-disable-next-line no-control-regex
  const marks = [...(front + text).matchAll(/\x01(\d+)\x02([^\x03]*)\x03/g)];
  const ours = marks.map(([, key, rest]) => ({ key: Number(key), read: controlIn(rest) })).filter(({ read }) => read);

  const { nodes } = await cdp.send("Accessibility.getFullAXTree");
  const theirs = nodes.flatMap(({ ignored, role, name, backendDOMNodeId }) => {
    const known = PLAIN_ROLES[role?.value] ?? role?.value;
    if (ignored || !CONTROL_ROLE.test(known)) return [];
    return { backendDOMNodeId, control: `${known} ${JSON.stringify(normalised(name?.value ?? ""))}` };
  });
  const elements = await Promise.all(theirs.map(({ backendDOMNodeId }) => resolve(backendDOMNodeId)));
  const keys = await call("(...elements) => elements.map((element) => reader.keyOf(element))", elements);

  const unpaired = keys.flatMap((key, index) => (ours.some((control) => control.key === key) ? [] : index));
  const visible = await Promise.all(unpaired.map((index) => call(canBePointedAt, [], elements[index])));
  return {
    pairs: ours.map(({ key, read }) => ({ read, chromium: theirs[keys.indexOf(key)]?.control ?? "(no control)" })),
    missing: unpaired.filter((_, nth) => visible[nth]).map((index) => theirs[index].control),
  };
}
