import { randomUUID } from "node:crypto";
import { WindowseatError } from "@windowseat/protocol";
import { z } from "zod";
import { SHORTEST_REDACTED } from "../guards/secrets.ts";
import type { ElementRef, PageDocument } from "../tabs/document.ts";
import type { Tab } from "../tabs/tab.ts";
import { shownNodes, withoutTellingOptions } from "./shown-nodes.ts";
import { nodesSchema, textOf, type TreeNode } from "./tree-nodes.ts";
import type { Message } from "../cdp/wire.ts";

const has = (node: TreeNode, property: string): boolean =>
  node.properties?.some(({ name }) => name === property) ?? false;

/** Takes out what password fields hold: also one that the page now shows as text, and one that took a secret. */
async function withoutPasswords(document: PageDocument, nodes: TreeNode[]): Promise<TreeNode[]> {
  const fields = nodes.filter((node) => has(node, "editable") && textOf(node.value) !== "");
  const { value: open } = await document.withNodes(
    fields.map(({ backendDOMNodeId = 0 }) => backendDOMNodeId),
    (elements) => document.invoke("mayBeRead", elements, true),
  );
  const closed = fields.filter((_, index) => open[index] !== true);
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const inside = new Set(closed.flatMap(({ childIds = [] }) => childIds));
  for (const id of inside) byId.get(id)?.childIds?.forEach((child) => inside.add(child));
  // A control that is labelled by a field, or whose label holds one, has that field's value in its name.
  const values = closed.map(({ value }) => textOf(value)).filter(({ length }) => length >= SHORTEST_REDACTED);
  const hide = (name: string): string => values.reduce((rest, value) => rest.replaceAll(value, "•••"), name);
  return nodes
    .filter(({ nodeId }) => !inside.has(nodeId))
    .map((node) => ({
      ...node,
      value: undefined,
      name: { value: hide(textOf(node.name)) },
    }));
}

/**
 * The accessibility trees of one tab, on their way to Stagehand. It names an element by a frame's number and a node,
 * and gives back a positional XPath, which can lead to a neighbour once the page has changed. So each tree's root is
 * marked, which tells from the prompt what document a number stands for.
 */
export class Trees {
  readonly tab: Tab;
  readonly #mark = randomUUID();
  readonly #read: PageDocument[] = [];
  readonly #byNumber = new Map<string, PageDocument | undefined>();

  constructor(tab: Tab) {
    this.tab = tab;
  }

  async read(frameId: unknown, ask: () => Promise<Message>): Promise<Message> {
    const document = await this.tab.frames.document(z.string().parse(frameId));
    this.tab.readings++;
    try {
      const reply = await ask();
      return reply.error
        ? reply
        : { result: { nodes: await this.#prepared(document, nodesSchema.parse(reply.result?.nodes)) } };
    } finally {
      this.tab.readings--;
    }
  }

  async #prepared(document: PageDocument, all: TreeNode[]): Promise<TreeNode[]> {
    const shown = await shownNodes(this.tab, document, await withoutPasswords(document, all));
    const nodes = withoutTellingOptions(this.tab.secrets(), shown);
    const root = nodes.find(({ parentId }) => parentId === undefined);
    if (root) root.name = { value: `${this.#mark}:${this.#read.push(document) - 1}; ${textOf(root.name)}` };
    return nodes;
  }

  /** Learns from the marks in a prompt, and takes them out. */
  unmarked(prompt: string): string {
    const marked = new RegExp(String.raw`(\[(\d+)-\d+\] [^:\n]*: )${this.#mark}:(\d+); ?`, "g");
    return prompt.replace(marked, (_, line: string, number: string, index: string) => {
      this.#byNumber.set(number, this.#read[Number(index)]);
      return line;
    });
  }

  /** By Stagehand's id. Undefined is the page as a whole. */
  async element(id: string): Promise<ElementRef | undefined> {
    const [number = "", node] = id.split("-");
    const document = this.#byNumber.get(number);
    const found = await document
      ?.withNodes([Number(node)], (nodes) => document.invoke("keyAsRead", nodes, true))
      .catch(() => undefined);
    if (document && !document.gone && typeof found?.value === "number") return { document, key: found.value };
    if (document && !document.gone && found?.value === "page") return undefined;
    throw new WindowseatError(
      "stale_id",
      "What the model chose is not on the page, or no longer is. Nothing was done. Go on from the page as it is now.",
    );
  }
}
