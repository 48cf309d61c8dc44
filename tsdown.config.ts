import { fileURLToPath } from "node:url";
import license from "rollup-plugin-license";
import { defineConfig, type Rolldown } from "tsdown";

/** To `import` node:http is to load Node's whole fetch and WebSocket client, which slows every start. */
const requireHttp: Rolldown.Plugin = {
  name: "require-http",
  resolveId: { order: "pre", filter: { id: /^node:http$/ }, handler: () => "\0http.cjs" },
  load: { filter: { id: /^\0http\.cjs$/ }, handler: () => `module.exports = process.getBuiltinModule("node:http");` },
};

export default defineConfig([
  {
    entry: {
      index: "index.ts",
      "ai-sdk": "ai-sdk.ts",
      start: "packages/cli/src/start.ts",
      "script-worker": "packages/driver/src/script/worker.ts",
      "find-worker": "packages/driver/src/snapshot/find-worker.ts",
      "token-worker": "packages/driver/src/snapshot/token-worker.ts",
    },
    fixedExtension: false,
    clean: ["dist/*.js", "dist/*.d.ts"],
    dts: { entry: ["index.ts", "ai-sdk.ts"] },
    logLevel: "warn",
    // What package.json lists under devDependencies is bundled, which leaves out the parts of it that are not used.
    // zod is a dependency for its types. Its code is nearly 100 files, which every start would have to load one by one.
    deps: { alwaysBundle: [/^zod(\/|$)/], dts: { alwaysBundle: [], neverBundle: [/^zod(\/|$)/] } },
    plugins: [requireHttp, license({ thirdParty: { output: "dist/licenses.txt" } })],
    // A dependency of Stagehand asks for Node's deprecated module, which prints a warning.
    alias: { punycode: fileURLToPath(import.meta.resolve("punycode/punycode.js")) },
    copy: {
      from: "node_modules/@browserbasehq/stagehand/dist/extension/{service-worker,content-script}.js",
      to: "dist/stagehand-extension",
    },
    checks: { bundlerTimings: false },
  },
  // These run inside pages and inside QuickJS, so each is one self-contained script.
  {
    entry: { parser: "packages/driver/page/files/parser.ts" },
    format: "iife",
    platform: "browser",
    clean: false,
    dts: false,
    minify: true,
    logLevel: "warn",
    define: { "import.meta": "{}" },
    plugins: [license({ thirdParty: { output: "dist/parser-licenses.txt" } })],
    checks: { bundlerTimings: false },
  },
  ...Object.entries({
    reader: "packages/driver/page/reader.ts",
    probes: "packages/driver/page/probes.ts",
    guest: "packages/driver/src/script/guest.ts",
  }).map(([name, path]) => ({
    entry: { [name]: path },
    format: "iife" as const,
    platform: "browser" as const,
    clean: false,
    dts: false,
    // Every document that is read gets a copy of the reader.
    minify: name === "reader",
    logLevel: "warn" as const,
  })),
]);
