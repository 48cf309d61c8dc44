// For Stagehand, which reads the page by Chromium's accessibility tree, and so names nodes and not keys.
import { anyKeyOf, givenKeyOf } from "./keys.ts";
import { isPasswordField } from "./passwords.ts";
import { isControl } from "./roles.ts";
import { closest } from "./tree.ts";

/** The key that the node's control had when it was last read, so that a change since then is refused. */
export function keyAsRead(node: Node | undefined): number | "page" | null {
  if (!node?.isConnected) return null;
  if (node === document || node === document.documentElement || node === document.body) return "page";
  const holder = node instanceof Element ? node : node.parentNode;
  const element = holder instanceof ShadowRoot ? holder.host : holder;
  if (!(element instanceof Element)) return null;
  const known = closest(element, (each) => givenKeyOf(each) !== undefined && (each === element || isControl(each)));
  return (known && givenKeyOf(known)) ?? anyKeyOf(element);
}

export function mayBeRead(...fields: (Node | undefined)[]): boolean[] {
  return fields.map((field) => field instanceof Element && !isPasswordField(field));
}
