import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Files that mostly wait go first, and the quick unit tests last, so that no core is idle at the end. */
const ORDER = [
  /install|\/apps\.test|nodes|pool\.test|recovery/,
  /studio-(card|around)|http|cli\.test|crashes/,
  /\/test\/[^/]+$/,
  /sandbox/,
  /./,
];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      ORDER.findIndex((pattern) => pattern.test(moduleId.replace(import.meta.dirname, "")));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: {
    // Tests of the whole product import the bundle that users install; unit tests import the source beside them.
    alias: [
      { find: "windowseat/ai-sdk", replacement: `${import.meta.dirname}/dist/ai-sdk.js` },
      { find: "windowseat", replacement: `${import.meta.dirname}/dist/index.js` },
      { find: "@windowseat/sandbox", replacement: `${import.meta.dirname}/sandbox/src/index.ts` },
      { find: /^@windowseat\/(.+)$/, replacement: `${import.meta.dirname}/packages/$1/src/index.ts` },
    ],
  },
  test: {
    // An example leaves a spec for Playwright's runner, which the default pattern would take too.
    include: ["**/*.test.ts"],
    exclude: [...defaultExclude, ".tools/**"],
    globalSetup: "test/support/config-folder.ts",
    // These only end a test that hangs. One that starts several servers needs over a minute on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Much of a test is waiting for a browser, so there are more workers than a small machine has cores.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    expect: { poll: { timeout: 15_000 }, requireAssertions: true },
    server: { deps: { external: [/\/dist\//] } },
  },
});
