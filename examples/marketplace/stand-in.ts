import { browse, controlsOn, finish, follow, idOf, run, urlOf, type Move, type Script } from "../shared/script.ts";
import { MARKET_URL } from "./settings.ts";

const ABILITIES =
  'I am a scripted stand-in for a model. Ask like this: "Add the Alder stovetop kettle in Sage to my cart".';

/** Opens the menu's entries in turn, until one shows the category. */
function explore(page: string, category: string): Move {
  const closed = controlsOn(page).find(({ role, states }) => role === "button" && states.includes("collapsed"));
  if (closed && !idOf(page, category)) return run({ op: "click", id: closed.id });
  return follow(page, category) ?? finish("failed", `The catalogue has no ${category}.`);
}

function choose(page: string, colour: string): Move {
  const id = idOf(page, colour);
  if (id === undefined) return finish("question", `It does not come in ${colour}. Which colour would you like?`);
  return run({ op: "check", id }, { op: "click", id: idOf(page, "Add to cart") });
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();

/** It keeps nothing between jobs, and knows no address but the front page's. A shortcut can only come from the notes. */
export const standIn: Script = (scene) => {
  const asked = /\bthe (.+ (\w+)) in (\w+)/i.exec(scene.task)?.slice(1).map(capitalised) ?? [];
  const [product, kind, colour] = asked;
  if (!product || !kind || !colour) return finish("question", ABILITIES);
  const category = `${kind}s`;
  const seen = scene.results.map(({ text }) => text).join("\n");
  const notes = /^Your notes from earlier visits.*/m.exec(seen)?.[0] ?? "";
  const noted = new RegExp(`${category} are at (/[\\w/-]+)`).exec(notes)?.[1];
  const listedAt = URL.parse(urlOf(new RegExp(`^${category} · .*`, "m").exec(seen)?.[0] ?? ""))?.pathname;

  return browse(scene, MARKET_URL, (page) => {
    if (page.includes("# Your cart")) {
      const quote = `${product} in ${colour}`;
      const hints = listedAt ? [`${category} are at ${listedAt}`] : [];
      return finish("succeeded", `The ${quote} is in your cart.`, { quote, notes: hints });
    }
    if (page.includes(`# ${product}`)) return choose(page, colour);
    if (listedAt) return follow(page, product) ?? finish("failed", `There is no ${product} among the ${category}.`);
    if (noted && scene.results.length === 1)
      return { ...run({ op: "goto", url: noted }), say: `My notes say where the ${category} are.` };
    return explore(page, category);
  });
};
