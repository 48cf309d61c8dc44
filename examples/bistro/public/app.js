import { go, h, link } from "./dom.js";
import { GUEST_PAGES, OPEN_PAGES } from "./pages.js";

function cookieBanner() {
  if (document.cookie.includes("bistro_consent=")) return undefined;
  const choice = (text, value) => {
    const onclick = () => {
      document.cookie = `bistro_consent=${value}; path=/; max-age=31536000`;
      banner.remove();
    };
    return h("button", { onclick }, text);
  };
  const banner = h(
    "aside",
    { "aria-label": "Cookies" },
    h("p", {}, "We use cookies to keep you signed in, and to count our visitors."),
    choice("Only necessary", "necessary"),
    choice("Accept all", "all"),
  );
  return banner;
}

async function render() {
  const me = await (await fetch("/api/me")).json();
  if (location.pathname in GUEST_PAGES && !me.guest) {
    history.replaceState(null, "", `/login?next=${location.pathname}`);
  }
  const page = OPEN_PAGES[location.pathname] ?? GUEST_PAGES[location.pathname] ?? (() => ["Page not found"]);
  const [heading, ...content] = page(me);
  document.title = `${heading} · Bistro Lune`;
  const nav = h("nav", {}, link("/book", "Book a table"), link("/account", "Account"));
  document.body.replaceChildren(
    h("header", {}, link("/", "Bistro Lune", "brand"), nav),
    h("main", {}, h("h1", {}, heading), ...content),
    h("div", { class: "terrace" }),
    cookieBanner() ?? "",
  );
  document.querySelector("main input:not([type=hidden])")?.focus();
}

addEventListener("popstate", () => void render());
addEventListener("click", (event) => {
  const anchor = event.target.closest("a");
  if (!anchor || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(anchor.href);
});
await render();
