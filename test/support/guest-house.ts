import { startSite } from "./stage.ts";

const FIRST_LOOK = {
  words: { title: "Book a room", name: "Name", code: "Voucher", nights: "Nights", send: "Book", cancel: "Cancel" },
  thanks: "Your room is booked",
  /** Changes the form's markup. */
  around: (form) => form,
  extra: "",
  needsLogin: false,
  refuses: "",
  slowMs: 0,
  hasVoucher: true,
};

const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A site with a form, a list and a login, whose look a test can change. `deeds` are its own records. */
export async function startGuestHouse() {
  const house = { look: { ...FIRST_LOOK }, deeds: [], stays: ["Ann", "Anna", "Bo"], session: "first" };
  const go = (response, location, headers = {}) => void response.writeHead(303, { location, ...headers }).end();
  const guarded = (page) => (exchange) =>
    house.look.needsLogin && !exchange.request.headers.cookie?.includes(`session=${house.session}`)
      ? go(exchange.response, "/login")
      : page(exchange);
  const deed =
    (what) =>
    ({ response, body }) => {
      house.deeds.push(`${what} ${body}`);
      go(response, "/stays");
    };

  function form() {
    const { words, around, extra, hasVoucher } = house.look;
    const fields = `<h1>${words.title}</h1><form method=post action=/book>
      <label>${words.name} <input name=guest></label>
      ${hasVoucher ? `<label>${words.code} <input name=voucher></label>` : ""}
      <label>${words.nights} <select name=nights><option>1<option>2<option>3</select></label>
      ${words.send ? `<button>${words.send}</button>` : ""}${extra}</form>`;
    return `<main>${around(fields)}</main>
      <footer><h2>News</h2><form method=post action=/subscribe><input name=guest aria-label=Name><button>Join</button></form></footer>`;
  }

  const site = await startSite({
    "/": guarded(form),
    "/help": "<h1>Help</h1>",
    "/book": async ({ response, body }) => {
      const given = new URLSearchParams(body);
      if (given.get("guest") === house.look.refuses) return `<p role=alert>We are full</p>${form()}`;
      house.deeds.push(`booked ${[...given.values()].join("|")}`);
      await new Promise((resolve) => setTimeout(resolve, house.look.slowMs));
      return go(response, `/booked/${house.deeds.length}`);
    },
    "/stays": () =>
      `<h1>Stays</h1><table>${house.stays.map((guest) => `<tr><td>${escaped(guest)}<td>2 nights<td><form method=post action=/cancel onsubmit="return confirm('Sure?')"><input type=hidden name=guest value="${escaped(guest)}"><button>${house.look.words.cancel}</button></form>`).join("")}</table>`,
    "/cancel": deed("cancelled"),
    "/wipe": deed("wiped"),
    "/subscribe": deed("subscribed"),
    "/login": `<h1>Sign in</h1><form method=post action=/session><label>Name <input name=guest></label>
      <label>Password <input type=password name=password></label><button>Sign in</button></form>`,
    "/session": ({ response, body }) =>
      new URLSearchParams(body).get("password") === "correct horse"
        ? go(response, "/", { "set-cookie": `session=${house.session}` })
        : go(response, "/login"),
  });
  for (let number = 1; number < 50; number++)
    site.pages[`/booked/${number}`] = () => `<h1>${house.look.thanks}, number ${number}</h1>`;
  return Object.assign(house, site, {
    redesign(look = {}) {
      house.look = { ...FIRST_LOOK, ...look, words: { ...FIRST_LOOK.words, ...look.words } };
      house.deeds.length = 0;
    },
  });
}
