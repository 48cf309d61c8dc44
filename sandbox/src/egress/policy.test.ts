import { canonicalHost } from "@windowseat/protocol";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { NOWHERE, allowedAddresses } from "./policy.ts";

const PUBLIC = "93.184.216.34";

/** Pure: the resolver is a stand-in, and nothing is connected to. */
function verdict(host, port, rules = {}) {
  const defaults = {
    allowList: ["*"],
    localhost: false,
    isOwnAddress: () => false,
    machineAddresses: () => [],
    resolve: async () => [PUBLIC],
  };
  return allowedAddresses({ host: canonicalHost(host), port }, { ...defaults, ...rules }).catch(
    (error) => `${error.code}: ${error.message}`,
  );
}

const byte = fc.nat(255);
const privateV4 = fc.oneof(
  fc.tuple(fc.constantFrom(0, 10, 127, 224, 240), byte, byte, byte),
  fc.tuple(fc.constant(172), fc.integer({ min: 16, max: 31 }), byte, byte),
  fc.tuple(fc.constant(100), fc.integer({ min: 64, max: 127 }), byte, byte),
  fc.tuple(fc.constantFrom([192, 168], [169, 254], [198, 18]), byte, byte).map((parts) => parts.flat()),
);
const hex = (high, low) => (high * 256 + low).toString(16);
const asAnswer = ([a, b, c, d]) => [
  `${a}.${b}.${c}.${d}`,
  `::ffff:${a}.${b}.${c}.${d}`,
  `::${hex(a, b)}:${hex(c, d)}`,
  `64:ff9b::${hex(a, b)}:${hex(c, d)}`,
  `2002:${hex(a, b)}:${hex(c, d)}::1`,
];
const asTyped = (bytes) => [
  ...asAnswer(bytes),
  `${bytes.join(".")}.`,
  String(Buffer.from(bytes).readUInt32BE()),
  `0x${Buffer.from(bytes).toString("hex")}`,
  bytes.map((part) => `0${part.toString(8)}`).join("."),
];

test("a private address is refused in any spelling, typed or resolved, even beside a public one", async () => {
  const property = fc.asyncProperty(privateV4, async (bytes) => {
    for (const host of asTyped(bytes)) expect(await verdict(host, 80)).toMatch(/^blocked/);
    for (const address of asAnswer(bytes)) {
      const rules = { allowList: ["*", "*.example"], localhost: true, resolve: async () => [PUBLIC, address] };
      expect(await verdict("rebound.example", 80, rules)).toMatch(/^blocked.*"rebound.example" to allowList/);
    }
  });
  await fc.assert(property, { seed: 3 });
});

test.each(["::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff02::1"])("%s is not public", async (address) => {
  expect(await verdict(address, 80)).toMatch(/^blocked/);
});

test("a name passes exactly when the list covers it, and is looked up only then", async () => {
  const name = fc.array(fc.constantFrom("a", "b", "ab"), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    name,
    name,
    fc.boolean(),
    fc.constantFrom("", ":80", ":81"),
    async (host, listed, wild, port) => {
      const resolve = vi.fn(async () => [PUBLIC]);
      const allowList = [`${wild ? "*." : ""}${listed.join(".")}${port}`];
      const depthFits = wild ? host.length > listed.length : host.length === listed.length;
      const covered = depthFits && port !== ":81" && host.slice(-listed.length).join() === listed.join();
      const result = await verdict(`${host.join(".").toUpperCase()}.`, 80, { allowList, resolve });
      expect(result).toEqual(covered ? [PUBLIC] : expect.stringMatching(/^blocked.*allowList/));
      expect(resolve).toHaveBeenCalledTimes(Number(covered));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a private address passes when its name or the address itself is listed", async () => {
  const resolve = async () => ["10.0.0.5"];
  expect(await verdict("wiki.corp", 80, { resolve, allowList: ["wiki.corp"] })).toEqual(["10.0.0.5"]);
  expect(await verdict("wiki.corp", 80, { resolve, allowList: ["*.corp", "10.0.0.5"] })).toEqual(["10.0.0.5"]);
  expect(await verdict("wiki.corp", 80, { resolve, allowList: ["*.corp", "10.0.0.5:81"] })).toMatch(/^blocked/);
  expect(await verdict("2606:4700::1", 443)).toEqual(["2606:4700::1"]);
});

test.each(["localhost", "app.localhost", "127.0.0.1", "[::1]"])("%s opens by port", async (host) => {
  expect(await verdict(host, 3000)).toMatch(/^blocked.*localhost: \[3000\]/);
  expect(await verdict(host, 3001, { localhost: [3000] })).toMatch(/^blocked/);
  expect(await verdict(host, 3000, { localhost: [3000], allowList: [] })).toBeInstanceOf(Array);
});

test.each([
  "localhost",
  "127.1",
  "127.0.0.2",
  "0.0.0.0",
  "[::ffff:7f00:1]",
  "192.168.1.9",
  "me.example",
  "public.example",
])("Windowseat's own port is blocked as %s, whatever is allowed", async (host) => {
  const rules = {
    allowList: [host],
    localhost: true,
    isOwnAddress: (to) => ["localhost", "public.example"].includes(to.host) && to.port === 7000,
    machineAddresses: () => ["192.168.1.9"],
    resolve: async () => ["192.168.1.9"],
  };
  expect(await verdict(host, 7000, rules)).toMatch(/^blocked.*Windowseat's own/);
  expect(await verdict(host, 7001, rules)).toBeInstanceOf(Array);
});

test("Chromium's own services are refused, and Google's sites are not", async () => {
  expect(await verdict(NOWHERE, 443)).toMatch(/^blocked/);
  expect(await verdict("accounts.google.com", 443)).toEqual([PUBLIC]);
});
