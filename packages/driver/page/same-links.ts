import { rowOf } from "./surroundings.ts";

/** Any other attribute may tell a script to do something else than follow the link. */
const NO_EFFECT = /^(href|class|style|id|title|rel|role|type|tabindex|aria-(?!disabled).*)$/;

function effectOf(link: Element | undefined): string | undefined {
  if (!(link instanceof HTMLAnchorElement) || !/^https?:$/.test(link.protocol)) return undefined;
  // A link to the page that it is on is there for a script.
  if (link.href.split("#")[0] === location.href.split("#")[0]) return undefined;
  const others = [...link.attributes].filter(({ name }) => !NO_EFFECT.test(name));
  return JSON.stringify([link.href, others.map(({ name, value }) => `${name}=${value}`).sort()]);
}

/** Whether it makes no difference which of these is followed. Links in different rows may each act on their row. */
export function areOneLink(links: (Element | undefined)[]): boolean {
  const effects = new Set(links.map(effectOf));
  if (effects.size > 1 || effects.has(undefined)) return false;
  return new Set(links.flatMap((link) => (link && rowOf(link)?.row) ?? [])).size < 2;
}
