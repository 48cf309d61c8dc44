import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cleanUp, newFolder, ROOT, start, startServer } from "./support/command.ts";
import { openPersonsBrowser } from "./support/person.ts";
import { startSmallSite } from "./support/small-site.ts";

let site;
beforeAll(async () => void (site = await startSmallSite()));
afterAll(async () => {
  await cleanUp();
  site.close();
});

async function run(cwd, program, ...args) {
  const { code, stdout, stderr } = await start(program, args, { cwd }).ended;
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

function copyOfCheckout(...leftOut) {
  const copy = newFolder();
  const skipped = ["node_modules", ".git", ".tools", ".windowseat", ".env", ...leftOut];
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !skipped.includes(basename(path)) });
  return copy;
}

/** Packs the build that the other tests use. The git install is the one that runs `prepare`. */
async function tarball() {
  const copy = copyOfCheckout();
  await run(copy, "npm", "pkg", "delete", "scripts.prepare");
  return join(copy, (await run(copy, "npm", "pack", "--silent")).trim());
}

async function gitUrl() {
  const copy = copyOfCheckout("dist");
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  await run(
    copy,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.test",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
  return `git+${pathToFileURL(copy).href}`;
}

// LangChain's own fake stands in for the model. The script never closes its browser.
const script = (url) => `import { createAgent, FakeToolCallingModel } from "langchain";
import { defineBrowser } from "windowseat";

const browser = defineBrowser({ localhost: true });
const actions = [{ op: "goto", url: "${url}" }, { op: "click", role: "button", name: "Press" }];
const model = new FakeToolCallingModel({ toolCalls: [[{ id: "1", name: "browser_run", args: { actions } }], []] });
const agent = createAgent({ model, middleware: [browser.middleware()] });
const { messages } = await agent.invoke({ messages: "Press it" }, { configurable: { thread_id: "1" } });
console.log(messages[2]?.text);
// @ts-expect-error The options are typed.
void (() => defineBrowser({ scope: "everyone" }));
`;

test.each([
  ["the packed tarball", tarball],
  ["git+file://", gitUrl],
])("installed from %s, an agent runs and dev shows Studio", { timeout: 420_000 }, async (_, source) => {
  const cwd = newFolder({ "package.json": '{ "type": "module" }', "main.ts": script(site.url) });
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const types = `@types/node@${devDependencies["@types/node"]}`;
  await run(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await source(), types);

  site.log.length = 0;
  expect(await run(cwd, process.execPath, "main.ts")).toContain("Small site");
  expect(site.log).toEqual(["pressed"]);

  const bin = join(cwd, "node_modules/.bin/windowseat");
  await run(cwd, bin, "init");
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    types: ["node"],
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await run(cwd, join(ROOT, "node_modules/.bin/tsc"));

  const dev = await startServer(["dev"], { cwd, bin, env: { WINDOWSEAT_MODEL: "ollama:never-called" } });
  const { page, faults, close } = await openPersonsBrowser();
  onTestFinished(close);
  await page.goto(dev.link);
  await page.getByRole("heading", { name: "What should the agent do?" }).waitFor();
  expect(faults).toEqual([]);
  expect((await dev.stop()).code).toBe(0);
});
