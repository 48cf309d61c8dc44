import { defineConfig } from "tsdown";

export default defineConfig([
  {
    entry: {
      index: "index.ts",
      cli: "packages/cli/src/index.ts",
      "script-worker": "packages/driver/src/script/worker.ts",
      "token-worker": "packages/driver/src/snapshot/token-worker.ts",
    },
    fixedExtension: false,
    clean: ["dist/*.js", "dist/*.d.ts"],
    dts: { entry: "index.ts" },
    logLevel: "warn",
    checks: { bundlerTimings: false },
  },
  // These run inside pages and inside QuickJS, so each is one self-contained script.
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
    logLevel: "warn" as const,
  })),
]);
