import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rank, winnerOf } from "./match.ts";
import { wholeWords } from "./words.ts";

const FORM = { heading: "Your details", landmark: "form", form: "POST /join" };
const CONTROLS = [
  { role: "textbox", name: "First name", type: "text", field: "first" },
  { role: "textbox", name: "Last name", type: "text", field: "last" },
  { role: "textbox", name: "Email", type: "email", field: "email" },
  { role: "radio", name: "Monthly", type: "radio", field: "plan", value: "month" },
  { role: "radio", name: "Yearly", type: "radio", field: "plan", value: "year" },
  { role: "button", name: "Save profile", type: "submit" },
].map((control) => ({ ...FORM, ...control }));
const DECOYS = [
  { ...FORM, role: "textbox", name: "Company name", type: "text", field: "company", group: "form" },
  { ...FORM, role: "button", name: "Delete profile", type: "submit", group: "form" },
  { ...FORM, role: "button", name: "Save", type: "submit", form: "POST /purge", group: "form" },
  { ...FORM, role: "button", name: "Profil weg", type: "submit", field: "do", value: "drop", group: "form" },
  { role: "textbox", name: "Email", type: "email", field: "email", heading: "News", form: "POST /news", group: "news" },
];

function find(at, page) {
  const sought = {
    target: CONTROLS[at],
    peers: CONTROLS.filter((_, other) => other !== at),
    filledGroup: at > 0 ? "form" : undefined,
  };
  return winnerOf(
    rank(
      sought,
      page.map((control, index) => ({ ...control, index })),
    ),
    0.7,
  )?.candidate;
}

const redesigns = fc
  .record({
    at: fc.nat(CONTROLS.length - 1),
    reworded: fc.subarray([0, 1, 2, 3, 4, 5]),
    decoys: fc.subarray(DECOYS),
  })
  .chain(({ at, reworded, decoys }) => {
    const own = CONTROLS.map((control, was) => ({
      ...control,
      was,
      group: "form",
      ...(reworded.includes(was) && { name: "абвгде"[was] }),
    }));
    const all = [...own, ...decoys];
    return fc.tuple(fc.constant(at), fc.shuffledSubarray(all, { minLength: all.length }));
  });

test("through any rewording, order and decoys, the target is found", async () => {
  await fc.assert(
    fc.property(redesigns, ([at, page]) => {
      expect(find(at, page)?.was).toBe(at);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("with the target removed, nothing takes its place", async () => {
  await fc.assert(
    fc.property(redesigns, ([at, page]) => {
      expect(
        find(
          at,
          page.filter(({ was }) => was !== at),
        ),
      ).toBeUndefined();
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("two that are alike are no match, and a heading tells them apart", () => {
  const target = { role: "textbox", name: "Street", heading: "Billing" };
  const twins = (...headings) => headings.map((heading, index) => ({ ...target, heading, index }));
  expect(winnerOf(rank({ target, peers: [] }, twins("Billing", "Billing")), 0.7)).toBeUndefined();
  expect(winnerOf(rank({ target, peers: [] }, twins("Delivery", "Billing")), 0.7).candidate.index).toBe(1);
});

test("of two buttons that are both reworded, neither is taken for its place alone", () => {
  const target = { role: "button", name: "Cancel", row: ["A-1"], place: "2 of 2", beside: ["Order again"] };
  const row = (hooks) =>
    ["Stop it", "Once more"].map((name, index) => ({
      ...target,
      name,
      index,
      place: `${index + 1} of 2`,
      hooks: hooks[index],
    }));
  expect(winnerOf(rank({ target, peers: [] }, row([])), 0.7)).toBeUndefined();
  const hooked = { target: { ...target, hooks: ["hx-delete=/orders/7"] }, peers: [] };
  expect(winnerOf(rank(hooked, row([["hx-delete=/orders/9"]])), 0.7).candidate.name).toBe("Stop it");
});

test("a higher threshold refuses a match by meaning, and still takes the exact target", () => {
  const target = { role: "textbox", name: "Name", field: "guest" };
  const confidenceOf = (name, threshold) =>
    winnerOf(rank({ target, peers: [] }, [{ ...target, name, index: 0 }]), threshold)?.confidence;
  expect([confidenceOf("Gast", 0.7), confidenceOf("Gast", 0.9), confidenceOf("Name", 1)].map(Boolean)).toEqual([
    true,
    false,
    true,
  ]);
});

test.for([
  ["ann", "Booking for Ann.", true],
  ["ann", "Anna", false],
  ["12", "112", false],
  ["12", "12.50", false],
  ["ann@example.test", "jo.ann@example.test", false],
  ["a(b", "a(b", true],
])("%s in %s: %s", ([part, text, found]) => expect(wholeWords(part).test(text)).toBe(found));

test("another option is never the one that was chosen, however alone it stands", () => {
  const target = { role: "option", name: "Paris", id: "first-hit", place: "1 of 1" };
  const page = [{ ...target, name: "Rome", index: 0, group: "form" }];
  expect(winnerOf(rank({ target, peers: [], filledGroup: "form" }, page), 0.7)).toBeUndefined();
});

const among = (target, ...page) =>
  winnerOf(
    rank(
      { target, peers: [] },
      page.map((control, index) => ({ ...control, index, group: "page" })),
    ),
    0.7,
  );

test("a button that has lost its role is still exact, unless a real one has its name", () => {
  const [button, plain] = ["button", "element"].map((role) => ({ role, name: "report.txt" }));
  expect(among(button, plain)).toMatchObject({ exact: true });
  expect(among(button, plain, button).candidate.index).toBe(1);
});

test("the last card of a list is known by its title, and by no other heading", () => {
  const target = { role: "button", name: "Edit", heading: "Ann", row: ["Ann"] };
  expect(among(target, { role: "button", name: "Edit", heading: "Ann" })).toMatchObject({ exact: true });
  expect(among(target, { role: "button", name: "Edit", heading: "Bo" })).toBeUndefined();
  expect(among({ ...target, heading: "Guests" }, { role: "button", name: "Edit", heading: "Ann" })).toBeUndefined();
});

test("a code editor is found under a longer name, if it is the only one", () => {
  const [target, editor] = ["Editor content", "Editor content;Press Alt+F1 for help"].map((name) => ({
    role: "editor",
    name,
  }));
  expect(among(target, editor, { role: "textbox", name: "Name" }).candidate.index).toBe(0);
  expect(among(target, editor, editor)).toBeUndefined();
});

test("a tick box that has lost its name is found by its row, and in no other", () => {
  const target = { role: "checkbox", type: "checkbox", name: "Select Ann", field: "chosen" };
  const pickFrom = (...names) => {
    const boxes = names.map((name, index) => ({ ...target, name: "", row: [name], index }));
    return winnerOf(rank({ target, peers: [], nameIsGiven: true, given: ["Ann"] }, boxes), 0.7)?.candidate.index;
  };
  expect([pickFrom("Ann Lee", "Ann"), pickFrom("Ann Lee"), pickFrom("Ann", "Ann")]).toEqual([1, undefined, undefined]);
});
