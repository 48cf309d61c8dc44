// No script in a page can find its listeners or its closed shadow roots. DevTools can, and tells the reader.
import type { CdpCommands } from "@windowseat/protocol";
import type { Listening } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";

type DomNode = CdpCommands["DOM.describeNode"]["returnType"]["node"];

const LISTENING = new Map<string, Listening>([
  ...["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu"].map(
    (type) => [type, "click"] as const,
  ),
  ["mouseenter", "hover"],
  ["mouseover", "hover"],
  ["pointerenter", "hover"],
  ["drop", "drop"],
  ["dragover", "drop"],
  ["dragstart", "drag"],
  ["wheel", "wheel"],
]);
/** A framework's root listens for every type of event, and that says nothing of the root itself. */
const MOST_TYPES = 30;
const NODES_PER_CALL = 2000;

const known = new WeakMap<PageDocument, { objectId: string; told: Map<number, string> }>();

function closedRootsIn(node: DomNode): number[] {
  const own = node.shadowRootType === "closed" ? [node.backendNodeId] : [];
  return [...own, ...[...(node.shadowRoots ?? []), ...(node.children ?? [])].flatMap(closedRootsIn)];
}

async function findClosedRoots(document: PageDocument, objectId: string): Promise<number[]> {
  const alreadyKnown = await document.call("closedRootCount");
  if (alreadyKnown === null) return [];
  // Serialising the page takes a fraction of the time of describing its nodes, so it comes first.
  const { outerHTML } = await document.session.send("DOM.getOuterHTML", { objectId, includeShadowDOM: true });
  if (outerHTML.split('shadowrootmode="closed"').length - 1 <= alreadyKnown) return [];
  return closedRootsIn((await document.session.send("DOM.describeNode", { objectId, depth: -1, pierce: true })).node);
}

async function findListeners(document: PageDocument, objectId: string): Promise<Map<number, string>> {
  const { listeners } = await document.session.send("DOMDebugger.getEventListeners", {
    objectId,
    depth: -1,
    pierce: true,
  });
  const found = new Map<number, string>();
  for (const [node, own] of Map.groupBy(listeners, ({ backendNodeId }) => backendNodeId)) {
    const kinds =
      own.length > MOST_TYPES && new Set(own.map(({ type }) => type)).size > MOST_TYPES
        ? []
        : own.flatMap(({ type }) => LISTENING.get(type) ?? []);
    if (node !== undefined && kinds.length > 0) found.set(node, [...new Set(kinds)].join(" "));
  }
  return found;
}

/** Asked for the listeners of a node in an isolated world, Chromium corrupts that world and later crashes. */
async function inPageWorld(document: PageDocument): Promise<string> {
  const { objectId } = await document.invoke("document", [], false);
  const { node } = await document.session.send("DOM.describeNode", { objectId });
  const { object } = await document.session.send("DOM.resolveNode", { backendNodeId: node.backendNodeId });
  return object.objectId ?? "";
}

export async function revealUnseen(document: PageDocument): Promise<void> {
  const state = known.get(document) ?? {
    objectId: await inPageWorld(document),
    told: new Map<number, string>(),
  };
  known.set(document, state);
  const [roots, listening] = await Promise.all([
    findClosedRoots(document, state.objectId),
    findListeners(document, state.objectId),
  ]);
  const changed = [...new Set([...listening.keys(), ...state.told.keys()])].filter(
    (node) => listening.get(node) !== state.told.get(node),
  );
  const nodes = [...roots, ...changed];
  for (let from = 0; from < nodes.length; from += NODES_PER_CALL) {
    const batch = nodes.slice(from, from + NODES_PER_CALL);
    const kinds = batch.map((node) => listening.get(node)?.split(" ") ?? []);
    await document.withNodes(batch, (resolved) => document.invoke("learn", [{ value: kinds }, ...resolved], true));
  }
  state.told = listening;
}
