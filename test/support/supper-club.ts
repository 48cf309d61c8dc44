import { startSite } from "./stage.ts";

export const PASSWORD = "orchid-tundra-7731";

/** Each control has a place of its own, so that a test can click it through the live view. */
export const place = (row, column = 0) =>
  `style="position:absolute;left:${20 + column * 300}px;top:${row * 50}px;width:200px;height:30px"`;
export const spot = (row, column = 0) => [60 + column * 300, row * 50 + 15];

const LOGIN = `<title>Sign in</title><h1 style="margin:0">Sign in</h1><form method="post" action="/login">
  <input name="user" aria-label="User" placeholder="User" ${place(1)}>
  <input name="password" type="password" aria-label="Password" placeholder="Password" ${place(2)}>
  <button ${place(3)}>Sign in</button></form>`;

const booking = ({ submit }) => `<title>Book</title><body onload="record('form')"><h1 style="margin:0">Book a table</h1>
  <form method="post" action="/bookings">
  <input name="guest" aria-label="Guest" placeholder="Guest" ${place(1)}>
  <select name="room" aria-label="Room" ${place(2)}><option>Bar<option>Garden<option>Cellar</select>
  <label ${place(3)}><input type="checkbox" name="terms"> I accept the terms</label>
  ${submit && `<button name="book" ${place(4)}><svg width="60" height="12"><rect width="60" height="12" /></svg> ${submit}</button>`}
  </form>`;

/** A site that takes bookings from those who are signed in. A test may end the session, or reword the button. */
export async function startSupperClub() {
  const club = { bookings: [], logins: 0, session: "", submit: "Book" };
  const redirect = (response, location, headers = {}) => void response.writeHead(303, { location, ...headers }).end();
  const isIn = ({ headers }) => club.session !== "" && headers.cookie === `session=${club.session}`;
  const site = await startSite({
    "/": ({ request, response }) => (isIn(request) ? booking(club) : redirect(response, "/login")),
    "/login": ({ response, body }) => {
      if (new URLSearchParams(body).get("password") !== PASSWORD) return LOGIN;
      club.session = String(++club.logins);
      return redirect(response, "/", { "set-cookie": `session=${club.session}; HttpOnly` });
    },
    "/bookings": ({ request, response, body }) => {
      if (!isIn(request)) return redirect(response, "/login");
      const { guest, room, terms } = Object.fromEntries(new URLSearchParams(body));
      club.bookings.push({ guest, room, terms });
      return redirect(response, "/thanks");
    },
    "/thanks": "<title>Booked</title><h1>Your table is booked</h1>",
  });
  return Object.assign(club, site);
}
