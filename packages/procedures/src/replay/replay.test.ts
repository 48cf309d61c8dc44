import * as fc from "fast-check";
import { expect, test } from "vitest";
import { asksForLogin } from "./obstacles.ts";
import { replay } from "./replay.ts";

const SEND = { role: "button", name: "Book", type: "submit" };
const PROCEDURE = {
  params: {},
  steps: [{ op: "click", target: SEND, until: { sends: ["POST /book"], text: "Booked" } }],
};

/** Stands in for a browser: each click meets the next of `fates`. */
function stageWith(fates) {
  const site = { tries: 0, bookings: 0, text: "", captcha: false };
  const stage = {
    survey: async () => ({ url: "https://inn.example/", ...site, modal: false, candidates: [{ ...SEND, index: 0 }] }),
    dialog() {},
    pause: async () => {},
    async perform() {
      const fate = fates[site.tries++] ?? "works";
      const step = { op: "click", fields: {}, url: "https://inn.example/" };
      if (fate === "covered" || fate === "stale_id") return { ...step, error: { code: fate, message: fate } };
      site.bookings++;
      Object.assign(site, { text: fate === "works" ? "Booked" : "", captcha: fate === "captcha" });
      const effect = {
        url: step.url,
        sent: [{ request: "POST https://inn.example/book", status: fate === "refused" ? 500 : 200 }],
      };
      return {
        ...step,
        did: "clicked",
        effect,
        error: fate === "lost" ? { code: "stale_id", message: fate } : undefined,
      };
    },
  };
  return { site, stage };
}

test("whatever goes wrong, a submit is sent at most once, retries are bounded, and only a shown success succeeds", async () => {
  const fates = fc.array(fc.constantFrom("covered", "stale_id", "lost", "silent", "refused", "captcha", "works"));
  await fc.assert(
    fc.asyncProperty(fates, async (planned) => {
      const { site, stage } = stageWith(planned);
      const saved = [];
      const options = { params: {}, saveSoFar: async ({ submitted }) => void saved.push([submitted, site.bookings]) };
      let { progress, stop } = await replay(stage, PROCEDURE, options);
      if (stop?.code === "needs_person")
        ({ progress, stop } = await replay(stage, PROCEDURE, { ...options, resume: progress }));
      expect(site.bookings).toBeLessThanOrEqual(1);
      expect(site.tries).toBeLessThanOrEqual(4);
      expect([stop === undefined, progress.submitted]).toEqual([site.text === "Booked", site.bookings === 1]);
      expect(saved).toContainEqual([true, 0]);
    }),
    { seed: 6 },
  );
});

test("a login without a password field is known by its first field, and is not skipped", async () => {
  const digit = { role: "textbox", name: "Digit 1", heading: "Your code" };
  const procedure = {
    params: {},
    steps: [{ op: "handoff", signIn: true, reason: "Please sign in.", target: { ...digit, type: "password" } }],
  };
  const stopOn = async (candidates) => {
    const survey = async () => ({ url: "https://inn.example/", text: "", candidates });
    return (await replay({ survey, dialog() {} }, procedure, { params: {}, saveSoFar: async () => {} })).stop?.code;
  };
  expect([await stopOn([{ ...digit, type: "text", index: 0 }]), await stopOn([])]).toEqual(["needs_person", undefined]);
});

test.for([
  ["Booking confirmed", true],
  ["Booking\nconfirmed!", true],
  ["No booking confirmed", false],
  ["Rebooking confirmed", false],
])("%j as evidence of a confirmed booking: %s", async ([text, holds]) => {
  const { site, stage } = stageWith([]);
  const survey = async () => ({ ...(await stage.survey()), text: site.bookings > 0 ? text : "" });
  const steps = [{ ...PROCEDURE.steps[0], until: { sends: ["POST /book"], text: "Booking confirmed" } }];
  const options = { params: {}, saveSoFar: async () => {} };
  const { question } = await replay({ ...stage, survey }, { params: {}, steps }, options);
  expect(question?.kind).toBe(holds ? undefined : "outcome");
});

test("a run that goes on after a handoff still holds back what its repaired press led to", async () => {
  const { stage } = stageWith([]);
  const verdicts = [];
  const wipe = { request: "POST https://inn.example/book", kind: "page", fields: { do: "wipe" } };
  const perform = (move) => (verdicts.push(move.rule?.lets(wipe)), stage.perform());
  const submit = { ...PROCEDURE.steps[0], requests: [{ to: "POST /book", fields: { do: "add" } }] };
  const steps = [{ op: "click", target: { role: "button", name: "Open" } }, submit];
  const resume = { position: 1, submitted: false, begun: false, adaptations: [], edits: [], reads: [], repaired: [0] };
  const options = { params: {}, resume, saveSoFar: async () => {} };
  const { question } = await replay({ ...stage, perform }, { params: {}, steps }, options);
  expect([verdicts, question.kind]).toEqual([[false], "repair"]);
});

test.for([
  [undefined, undefined],
  [{ sends: ["POST /book"] }, "expect_failed"],
])("what a fill sends counts for the next step, unless the fill was taught to send it (%#)", async ([until, code]) => {
  const url = "https://inn.example/";
  const field = { role: "textbox", name: "Nickname", type: "text" };
  const stage = {
    survey: async () => ({ url, text: "", modal: false, candidates: [{ ...field, index: 0 }] }),
    dialog() {},
    pause: async () => {},
    async perform({ action: { op } }) {
      const sent = op === "fill" ? [{ request: `POST ${url}book`, status: 200 }] : [];
      return { op, fields: {}, url, did: op, effect: { url, sent } };
    },
  };
  const steps = [
    { op: "fill", target: field, value: "Wren", until },
    { op: "press", key: "Tab", until: { sends: ["POST /book"] } },
  ];
  const { stop } = await replay(stage, { params: {}, steps }, { params: {}, saveSoFar: async () => {} });
  expect(stop?.code).toBe(code);
});

test.for([
  ["Deployed", ["click"]],
  ["Not deployed", ["click", "wait"]],
])("after a press that brought up %j, a wait for it is done only if that was something else", async ([said, ops]) => {
  const { stage } = stageWith([]);
  const performed = [];
  stage.perform = async ({ action: { op } }) => {
    performed.push(op);
    return {
      op,
      fields: {},
      url: "https://inn.example/",
      did: op,
      effect: { url: "https://inn.example/", sent: [], news: [said] },
    };
  };
  const steps = [
    { op: "click", target: SEND },
    { op: "wait", text: "Deployed" },
  ];
  await replay(stage, { params: {}, steps }, { params: {}, saveSoFar: async () => {} });
  expect(performed).toEqual(ops);
});

test("a long form under /auth is no login page", () => {
  const fields = (count) => Array.from({ length: count }, () => ({ role: "textbox", name: "Field", type: "text" }));
  const asks = (count) => asksForLogin({ url: "https://inn.example/auth/group/add", candidates: fields(count) });
  expect([asks(1), asks(4)]).toEqual([true, false]);
});

/** Stands in for a browser whose page is `page()`, and notes each move. */
async function movesOn(steps, page, onMove = (_move) => {}) {
  const moves = [];
  const url = "https://inn.example/";
  const stage = {
    async survey() {
      const { text = "", controls } = page();
      return { url, text, candidates: controls.map((control, index) => ({ ...control, index })) };
    },
    dialog() {},
    pause: async () => {},
    async perform(move) {
      moves.push(move);
      onMove(move);
      return { op: move.action.op, fields: {}, url, did: "done", effect: { url, sent: [] } };
    },
  };
  const { stop, progress } = await replay(stage, { params: {}, steps }, { params: {}, saveSoFar: async () => {} });
  const clicks = moves.filter(({ action }) => action.op === "click").map(({ on }) => on);
  return { moves, clicks, code: stop?.code, edits: progress.edits };
}

test.for([
  [1, [1, 2], undefined],
  [2, [1, 1, 2], undefined],
  [9, [1, 1], "no_match"],
])("a panel that stays open at click %i is opened once more at most, and no other is", async ([needed, ...wanted]) => {
  const edit = { role: "button", name: "Edit" };
  const panel = (name) => ({ role: "button", name, opens: true, reveals: [edit] });
  const inRow = { ...edit, row: ["Size"] };
  const steps = [{ role: "button", name: "Photos" }, inRow].map((target) => ({ op: "click", target }));
  let presses = 0;
  const page = () => ({ controls: [panel("Music"), panel("Photos"), ...(presses >= needed ? [inRow] : [])] });
  const { clicks, code, edits } = await movesOn(steps, page, () => presses++);
  expect([clicks, code, edits]).toEqual([...wanted, []]);
});

test.for([
  [["Menu", "Add tab", "Help"], [1]],
  [["Menu", "Add tab group", "Help"], []],
  [["Add tab", "Help", "Add tab"], []],
])("of icons with the tooltips %j, those pressed for Add tab are %j", async ([tooltips, pressed]) => {
  const controls = ["bars", "plus", "book"].map((name) => ({ role: "link", name, nameless: true }));
  let text = "";
  const steps = [{ op: "click", target: { role: "link", name: "Add tab" } }];
  const hover = ({ on }) => void (text = tooltips[on]);
  expect((await movesOn(steps, () => ({ text, controls }), hover)).clicks).toEqual(pressed);
});

test("a wait has 30 seconds, unless its step says otherwise", async () => {
  const steps = [{ op: "wait" }, { op: "wait", seconds: 90 }, { op: "expect" }].map((step) => ({
    ...step,
    text: "Done",
  }));
  const { moves } = await movesOn(steps, () => ({ controls: [] }));
  expect(moves.map(({ patienceMs }) => patienceMs)).toEqual([30_000, 90_000, undefined]);
});
