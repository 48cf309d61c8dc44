// Chromium's accessibility tree has text that no sighted person can see, which is where a page hides words for a model.
import type { Secrets } from "@windowseat/protocol";
import { z } from "zod";
import { holdsSecret, WITHHELD } from "../guards/option-lists.ts";
import { SHOWINGS, type Showing } from "../reader-api.ts";
import type { PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import { textOf, type TreeNode } from "./tree-nodes.ts";

/** Each node is an argument of one call, and a call can take only so many. */
const NODES_PER_CALL = 2000;

const showingsSchema = z.array(z.enum(SHOWINGS));

async function isInSight(tab: Tab, document: PageDocument): Promise<boolean> {
  const owner = await tab.frames.ownerOf(document);
  if (!owner) return true;
  return (await owner.document.call("isFrameShown", owner.key)) === true && isInSight(tab, owner.document);
}

async function showingsOf(document: PageDocument, nodes: TreeNode[]): Promise<Map<TreeNode, Showing | undefined>> {
  const showings = new Map<TreeNode, Showing | undefined>();
  await document.call("noteSight");
  for (let from = 0; from < nodes.length; from += NODES_PER_CALL) {
    const some = nodes.slice(from, from + NODES_PER_CALL);
    const names = some.map(({ name }) => textOf(name));
    const { value } = await document.withNodes(
      some.map(({ backendDOMNodeId = 0 }) => backendDOMNodeId),
      (found) => document.invoke("showings", [{ value: names }, ...found], true),
    );
    const answers = showingsSchema.parse(value);
    for (const [index, node] of some.entries()) showings.set(node, answers[index]);
  }
  return showings;
}

/** A node that is not shown stays without its words, since what it holds may be shown. */
const blank = ({ nodeId, parentId, childIds, backendDOMNodeId, role }: TreeNode): TreeNode => ({
  nodeId,
  parentId,
  childIds,
  backendDOMNodeId,
  role: { value: /^(row|cell|columnheader|rowheader|listitem|heading)$/.test(textOf(role)) ? role?.value : "generic" },
});

/** The tree of one document, with only the words that a snapshot would show. */
export async function shownNodes(tab: Tab, document: PageDocument, nodes: TreeNode[]): Promise<TreeNode[]> {
  const root = nodes.find(({ parentId }) => parentId === undefined);
  if (!root) return [];
  if (!(await isInSight(tab, document))) return [{ ...blank(root), role: root.role, childIds: [] }];
  const hasWords = (node: TreeNode): boolean =>
    textOf(node.name) !== "" || (node.properties ?? []).some(({ name }) => name === "focusable");
  const asked = nodes.filter((node) => node !== root && node.backendDOMNodeId !== undefined && hasWords(node));
  const showings = await showingsOf(document, asked);

  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const shown: TreeNode[] = [];
  const pending = [{ node: root, isWhole: false }];
  for (const { node, isWhole } of pending) {
    const showing = isWhole ? "all" : node === root || !hasWords(node) ? "name" : (showings.get(node) ?? "nothing");
    const childIds = showing === "name alone" ? [] : (node.childIds ?? []);
    shown.push(showing === "nothing" ? blank(node) : { ...node, childIds });
    for (const child of childIds.flatMap((id) => byId.get(id) ?? []))
      pending.push({ node: child, isWhole: showing === "all" });
  }
  return shown;
}

/** Withholds each list of options that holds a secret, as a snapshot does. */
export function withoutTellingOptions(secrets: Secrets, nodes: TreeNode[]): TreeNode[] {
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const listOf = (node: TreeNode | undefined): TreeNode | undefined =>
    !node || /^(listbox|combobox)$/.test(textOf(node.role)) ? node : listOf(byId.get(node.parentId ?? ""));
  const telling = nodes.filter(({ role, name }) => textOf(role) === "option" && holdsSecret(secrets, textOf(name)));
  const lists = new Set(telling.flatMap((option) => listOf(option) ?? []));
  const inside = new Set([...lists].flatMap(({ childIds = [] }) => childIds));
  for (const id of inside) byId.get(id)?.childIds?.forEach((child) => inside.add(child));
  return nodes
    .filter(({ nodeId }) => !inside.has(nodeId))
    .map((node) =>
      lists.has(node)
        ? { ...node, childIds: [], name: { value: `${textOf(node.name)} (options: ${WITHHELD})` } }
        : node,
    );
}
