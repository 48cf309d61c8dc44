const EVERYONE_MAY_IMPORT = ["protocol", "runtime"];

/** What each part may import besides itself and those. */
const MAY_IMPORT = {
  "index.ts": ["agent", "client", "server"],
  "ai-sdk.ts": ["ai-sdk", "client", "index.ts"],
  "ai-sdk": [],
  cli: ["agent", "client", "sandbox", "server", "service", "spreadsheet", "yaml-file"],
  server: ["client", "sandbox", "service"],
  client: ["service"],
  service: ["procedures", "driver", "sandbox"],
  agent: ["upstream-proxy"],
  driver: ["spreadsheet"],
  procedures: ["yaml-file"],
  protocol: [],
  runtime: [],
  sandbox: ["upstream-proxy"],
  spreadsheet: [],
  studio: [],
  "upstream-proxy": [],
  "yaml-file": [],
};

const AT_ROOT = { "ai-sdk.ts": "ai-sdk\\.ts$", "index.ts": "index\\.ts$", sandbox: "sandbox/", studio: "studio/" };
const pathOf = (part) => `^${AT_ROOT[part] ?? `packages/${part}/`}`;

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([part, others]) => ({
      name: `${part}-imports-one-way`,
      comment: `${part} may import only ${[...others, ...EVERYONE_MAY_IMPORT].join(", ")}.`,
      severity: "error",
      from: { path: pathOf(part) },
      to: {
        pathNot: [...[part, ...EVERYONE_MAY_IMPORT, ...others].map(pathOf), "node_modules/"],
        dependencyTypesNot: ["core"],
        couldNotResolve: false,
      },
    })),
    {
      name: "protocol-imports-no-part",
      severity: "error",
      from: { path: pathOf("protocol") },
      to: { path: pathOf("runtime") },
    },
    {
      name: "part-without-a-rule",
      comment: "Add the new package to MAY_IMPORT.",
      severity: "error",
      from: { path: "^packages/", pathNot: Object.keys(MAY_IMPORT).map(pathOf) },
      to: {},
    },
    {
      name: "through-the-entry-point",
      comment: "Import another part as @windowseat/NAME, not by one of its files.",
      severity: "error",
      from: { path: "^(packages/[^/]+/|sandbox/|studio/|index\\.ts$)" },
      to: { path: "^(packages|sandbox)/", pathNot: ["^$1", "^(packages/[^/]+|sandbox)/src/index\\.ts$"] },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "unresolved",
      comment: "An import that cannot be followed cannot be checked. Dependencies go in the root package.json.",
      severity: "error",
      from: {},
      to: { couldNotResolve: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: ["\\.test\\.tsx?$", "^(packages/[^/]+|sandbox|studio)/test/"] },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "types", "default"] },
  },
};
