import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    // Tests of the whole product import the bundle that users install; unit tests import the source beside them.
    alias: [
      { find: "windowseat", replacement: `${import.meta.dirname}/dist/index.js` },
      { find: "@windowseat/sandbox", replacement: `${import.meta.dirname}/sandbox/src/index.ts` },
      { find: /^@windowseat\/(.+)$/, replacement: `${import.meta.dirname}/packages/$1/src/index.ts` },
    ],
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Much of a test is waiting for a browser, so there are more workers than a small machine has cores.
    maxWorkers: 3,
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
    server: { deps: { external: [/\/dist\//] } },
  },
});
