import * as fc from "fast-check";
import { expect, test } from "vitest";
import { distill as distillWith } from "./distill.ts";
import { steadyPart } from "./generalise.ts";
import { reworded } from "./wording.ts";

const SITE = "https://inn.example";
const step = (op, fields, target?, { from = "/", to = from, sent = [] as string[], news } = {}) => ({
  op,
  fields,
  target,
  url: SITE + from,
  effect: { url: SITE + to, sent: sent.map((path) => ({ request: `POST ${SITE}${path}`, status: 200 })), news },
  at: 0,
  ms: 0,
});
const field = (name, more = {}) => ({ role: "textbox", name, type: "text", ...more });
const button = (name, more = {}) => ({ role: "button", name, ...more });
const OPEN = { ...step("goto", { url: `${SITE}/` }), url: "about:blank" };
const distill = (steps, params = {}, rename = {}) => distillWith(steps, [], { params, rename });
const ops = ({ steps }) => steps.map(({ op }) => op).join(" ");

test("however a value was typed and corrected, one step gives what the field came to hold", async () => {
  const edit = fc.oneof(
    fc.record({ op: fc.constantFrom("fill", "type"), text: fc.stringMatching(/^[a-z0-9]{1,4}$/) }),
    fc.record({ op: fc.constant("press"), text: fc.constantFrom("x", "7") }),
  );
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), (edits) => {
      const steps = edits.map(({ op, text }) =>
        step(op, { [{ fill: "value", type: "text", press: "key" }[op]]: text }, field("Code")),
      );
      const held = edits.reduce((value, { op, text }) => (op === "fill" ? text : value + text), "");
      const procedure = distill([OPEN, step("click", {}, field("Code")), ...steps], {}, { code: "" });
      expect([procedure.steps.length, procedure.steps[1].value]).toEqual([2, held]);
    }),
    { seed: 6 },
  );
});

test("a detour goes, unless something was done on it", () => {
  const away = step("click", {}, { role: "link", name: "Soap", href: "/soap" }, { to: "/soap" });
  const back = step("back", {}, undefined, { from: "/soap", to: "/" });
  expect(ops(distill([OPEN, away, back]))).toBe("goto");
  expect(ops(distill([OPEN, away, step("click", {}, button("Add"), { from: "/soap" }), back]))).toBe(
    "goto click click back",
  );
});

test("a login with no secret becomes one handoff, and a card's form keeps its other fields", () => {
  const at = { from: "/login" };
  const login = [
    step("click", {}, { role: "link", name: "Sign in", href: "/login" }, { to: "/login" }),
    step("fill", { value: "ann" }, field("User"), at),
    step("fill", {}, field("Password", { type: "password" }), at),
    step("click", {}, button("Go"), { ...at, to: "/pay", sent: ["/login"] }),
  ];
  const card = [
    step("fill", {}, field("Card", { type: "password", autocomplete: "cc-number" }), { from: "/pay" }),
    step("fill", { value: "Ann" }, field("Holder"), { from: "/pay" }),
    step("click", {}, button("Pay"), { from: "/pay", to: "/paid/7", sent: ["/pay"] }),
  ];
  expect(distill([OPEN, ...login, ...card]).steps).toMatchObject([
    { op: "goto" },
    { op: "click", optional: true },
    { op: "handoff", signIn: true },
    { op: "fill", value: "{{holder}}" },
    { op: "handoff", reason: 'Please fill in "Card", and send the form.', until: { url: "/paid/*" } },
  ]);
});

test("equal values go to the parameters that their fields are named after, and one that was not typed is refused", () => {
  const steps = [OPEN, step("fill", { value: "2" }, field("Children")), step("fill", { value: "2" }, field("Adults"))];
  expect(
    distill(steps, { adults: "2", children: "2" })
      .steps.slice(1)
      .map(({ value }) => value),
  ).toEqual(["{{children}}", "{{adults}}"]);
  expect(() => distill(steps, { adults: "3" })).toThrow(
    'No step has "3", the value of adults. The values are: "2", "2"',
  );
});

test("a parameter goes to its own field only, whatever else has the same value", () => {
  const choice = (heading) => step("click", {}, { role: "radio", name: "2", heading });
  const steps = [
    step("goto", { url: `${SITE}/v/2?adults=2&children=2` }),
    step("fill", { value: "2" }, field("Adults")),
    step("fill", { value: "2" }, field("Children")),
    choice("Rooms"),
  ];
  const shown = ({ steps: all }) => all.map(({ url, value, target }) => url ?? value ?? target.name);
  const [url, ...rest] = shown(distill(steps, { children: "2" }));
  expect([url, rest]).toEqual([`${SITE}/v/2?adults=2&children={{children}}`, ["2", "{{children}}", "2"]]);
  expect(shown(distill(steps, { rooms: "2" })).slice(1)).toEqual(["2", "2", "{{rooms}}"]);
  expect(shown(distill(steps, {}, { adults: "", children: "kids" })).slice(1)).toEqual(["2", "{{kids}}", "2"]);
  expect(() => distill(steps, { kids: "2" })).toThrow(/"Adults" and "Children".*not clear/);

  const trip = [OPEN, step("fill", { value: "Bath" }, field("From")), step("fill", { value: "Bath" }, field("To"))];
  expect(shown(distill(trip, { to: "Bath" })).slice(1)).toEqual(["Bath", "{{to}}"]);
  const twice = [OPEN, ...["Email", "Repeat email"].map((name) => step("fill", { value: "a@b.example" }, field(name)))];
  expect(shown(distill(twice)).slice(1)).toEqual(["{{email}}", "{{email}}"]);
});

test("taught values are no defaults, and personal ones are not in the file even if they were not named", () => {
  const steps = [
    OPEN,
    step("fill", { value: "Ann Lee" }, field("Full name")),
    step("fill", { value: "ann@inn.example" }, field("Contact")),
    step("fill", { value: "1990-02-03" }, field("Date of birth", { type: "date" })),
    step("fill", { value: "No nuts" }, field("Wishes")),
    step("fill", { value: "3" }, field("Nights")),
  ];
  const procedure = distill(steps, { wishes: "No nuts", nights: "3" });
  expect(procedure.params).toEqual({
    wishes: {},
    nights: { example: "3" },
    full_name: {},
    contact: {},
    date_of_birth: {},
  });
  expect(JSON.stringify([procedure, distill(steps)])).not.toMatch(/Lee|ann@|1990|nuts|default/);
});

test("a parameter that names a link frees the step from that one record", () => {
  const link = { role: "link", name: "Ann Lee", href: "/people/lee", id: "lee" };
  const steps = [step("goto", { url: `${SITE}/find?q=Ann+Lee` }), step("click", {}, link, { to: "/people/lee" })];
  const [open, click] = distill(steps, { who: "Ann Lee" }).steps;
  expect([open.url, click.target, click.until]).toEqual([
    `${SITE}/find?q={{who}}`,
    { role: "link", name: "{{who}}" },
    { url: "/people/*" },
  ]);
});

test.for([
  ["Booking Confirmed", "Booking Confirmed"],
  ["Thanks, Ann! Your table is booked.", "Your table is booked"],
  ["Booked for Friday 3 May", "Booked for"],
  ["#4711", undefined],
])("the steady part of %s", ([text, part]) => expect(steadyPart(text, { name: "Ann" })).toBe(part));

test("a model (a stand-in here) changes the intents and nothing else, and sees no typed value", async () => {
  const plain = distill([OPEN, step("fill", { value: "Ann" }, field("Name"))]);
  const asked = [];
  const answer = async ({ user }) => (asked.push(user), { description: "Books", intents: ["Start", "Say {{who}}"] });
  const better = await reworded(plain, { answer }, AbortSignal.timeout(1000));
  expect(better).toEqual({
    ...plain,
    description: "Books",
    steps: [{ ...plain.steps[0], intent: "Start" }, plain.steps[1]],
  });
  expect(asked.join()).not.toContain("Ann");
});

test("what an application saves on a timer is no step's proof, unless it is all that there is", () => {
  const press = (name, sent) => step("click", {}, button(name), { sent });
  const sendsOf = (...steps) => distill([OPEN, ...steps]).steps.map(({ until }) => until?.sends);
  const [first, second] = [press("Open", ["/layout"]), press("Edit", ["/layout"])];
  expect(sendsOf(first, second, press("Save", ["/save", "/layout"]))).toEqual([
    undefined,
    undefined,
    undefined,
    ["POST /save"],
  ]);
  expect(sendsOf(first, second, press("Save", ["/layout"]))[1]).toEqual(["POST /layout"]);
  const line = press("Add line", ["/lines"]);
  expect(sendsOf(line, line, line, press("Save", ["/save"]))[1]).toEqual(["POST /lines"]);
});

test("a row is not known by its age, and a file's name may be a parameter without its extension", () => {
  const row = { row: ["2s ago"], subject: ["2s ago"] };
  const steps = [
    step("upload", { files: [{ name: "harbour.png" }] }, button("Add")),
    step("click", {}, button("harbour", row)),
  ];
  const [, upload, click] = distill([OPEN, ...steps], { picture: "harbour" }).steps;
  expect([upload.files, click.target]).toEqual([["{{picture}}.png"], { role: "button", name: "{{picture}}" }]);
});

test("a slow wait is given three times what it took, within a run's time", () => {
  const secondsFor = (ms) => distill([OPEN, { ...step("wait", { text: "Ready" }), ms }]).steps[1].seconds;
  expect([2000, 20_000, 200_000].map(secondsFor)).toEqual([undefined, 60, 300]);
});
