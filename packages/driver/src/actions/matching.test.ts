import * as fc from "fast-check";
import { expect, test } from "vitest";
import { urlMatches, webAddress } from "./addresses.ts";
import { candidatesFor } from "./matching.ts";

const name = fc
  .array(fc.constantFrom("save", "Save", "draft", "unsave", "1", "12"), { minLength: 1, maxLength: 3 })
  .map((words) => words.join(" "));
const controls = fc.array(
  fc.record({ role: fc.constantFrom("button", "link", "textbox"), name, text: fc.constant("") }),
);

test("a whole name wins, and whatever is found holds the name as whole words", async () => {
  const holds = (page, sought) => {
    const found = candidatesFor(page, "button", sought);
    const exact = page.filter((control) => control.role === "button" && control.name === sought);
    expect(exact.length > 0 ? found : []).toEqual(exact);
    for (const control of found) {
      expect(` ${control.name.toLowerCase()} `).toContain(` ${sought.toLowerCase()} `);
      expect(control.role).not.toBe("textbox");
    }
  };
  await fc.assert(fc.property(controls, name, holds), { seed: 4, numRuns: 1000 });
});

test.each([
  ["example.test/a", "https://example.test/a"],
  ["example.test:8443", "https://example.test:8443/"],
  ["localhost:3000/x", "http://localhost:3000/x"],
  ["/b?c", "https://shop.test/b?c"],
])("%s means %s", (given, meant) => {
  expect(webAddress(given, "https://shop.test/a")).toBe(meant);
});

test("no spelling of another scheme gets through", async () => {
  const noise = fc.string({ unit: fc.constantFrom(" ", "\t", "\n", "\0"), maxLength: 2 });
  const scheme = fc.mixedCase(
    fc.constantFrom("file", "chrome", "view-source", "javascript", "data", "devtools", "blob"),
  );
  const holds = (lead, given, inner, rest) => {
    const attempt = () =>
      webAddress(`${lead}${given.slice(0, 2)}${inner}${given.slice(2)}:${rest}`, "https://shop.test/");
    const outcome = (() => {
      try {
        return attempt();
      } catch (error) {
        return error.code;
      }
    })();
    expect(outcome).toMatch(/^(blocked|bad_input|https:\/\/.*)$/);
  };
  await fc.assert(
    fc.property(noise, scheme, noise, fc.constantFrom("///etc/hosts", "//version", "alert(1)", "1"), holds),
    { seed: 5, numRuns: 1000 },
  );
});

test.each([
  ["**/thanks", true],
  ["/order/*", true],
  ["shop.test/order/thanks", true],
  ["*?id=7", true],
  ["/thanks", false],
  ["https://other.test/*", false],
])("the glob %s matches: %s", (glob, matches) => {
  expect(urlMatches(glob, "https://shop.test/order/thanks?id=7")).toBe(matches);
});
