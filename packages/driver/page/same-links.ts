import { rowOf } from "./surroundings.ts";

/** Any other attribute may tell a script to do something else than follow the link. */
const NO_EFFECT =
  /^(href|class|style|id|title|rel|role|type|tabindex|dir|lang|draggable|aria-(?!disabled).*|data-(v-|test|tooltip|tippy|hovercard).*)$/;
const FILTER = /tag|label|categor|author|user|topic|name|filter/i;
const ITEM_NUMBER = /[/=]\d+(?:[/&]|$)/;

/** Such a parameter says where the visitor came from, and not where the link leads. */
function tellsOrigin(name: string, value: string): boolean {
  const { href, pathname, search } = location;
  return name.startsWith("utm_") || (value !== "" && [href, pathname + search, search.slice(1)].includes(value));
}

function destinationOf(link: HTMLAnchorElement): string {
  const { origin, pathname, searchParams, hash } = new URL(link.href);
  return JSON.stringify([origin, pathname, [...searchParams].filter((pair) => !tellsOrigin(...pair)), hash]);
}

function instructionsOf(link: Element): string[] {
  return [...link.attributes].flatMap(({ name, value }) => (NO_EFFECT.test(name) ? [] : `${name}=${value}`)).sort();
}

function leadsAway(link: Element | undefined): link is HTMLAnchorElement {
  if (!(link instanceof HTMLAnchorElement) || !/^https?:$/.test(link.protocol)) return false;
  // A link to the page that it is on is there for a script.
  return link.href.split("#")[0] !== location.href.split("#")[0];
}

function filtersBy(link: HTMLAnchorElement, name: string): boolean {
  const isName = (value: string): boolean => value.toLowerCase().replace(/[-_]/g, " ") === name;
  return [...new URLSearchParams(link.search)].some(([key, value]) => FILTER.test(key) && isName(value));
}

/** "Ann" to `/users/7` is one item wherever it stands, whereas a script may apply "Remove" to the row that it is in. */
function namesOneItem(link: HTMLAnchorElement): boolean {
  const address = (link.pathname + link.search).toLowerCase();
  const name = link.textContent.trim().toLowerCase();
  if (!name || instructionsOf(link).length > 0) return false;
  const isCommand = name.match(/\p{L}{4,}/gu)?.some((word) => address.includes(word));
  return (ITEM_NUMBER.test(address) && !isCommand) || filtersBy(link, name);
}

/** Whether it makes no difference which of these is followed. */
export function areOneLink(links: (Element | undefined)[]): boolean {
  if (!links.every(leadsAway)) return false;
  if (new Set(links.map((link) => JSON.stringify([destinationOf(link), instructionsOf(link)]))).size > 1) return false;
  const rows = new Set(links.flatMap((link) => rowOf(link)?.row ?? []));
  const lists = new Set([...rows].map((row) => row.parentNode));
  return lists.size === rows.size || links.every(namesOneItem);
}
