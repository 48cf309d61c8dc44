import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { defineBrowser } from "windowseat";
import { cleanUp, newFolder, startServer, windowseat } from "./command.ts";
import { sitAt } from "./seat.ts";
import { startSite, toolsFor } from "./stage.ts";

const KEY = "a-key-for-these-tests";

/** One server for a file of tests. `open` gives each test a site, a procedure's name and a thread of its own. */
export function useProcedureDesk(more = {}) {
  const options = { scope: "user", localhost: true, ...more };
  let cwd, server, browser;
  let count = 0;

  beforeAll(async () => {
    cwd = newFolder({
      "browser.ts": `import { defineBrowser } from "windowseat"; export const browser = defineBrowser(${JSON.stringify(options)});`,
    });
    mkdirSync(join(cwd, "procedures"));
    server = await startServer(["serve"], { cwd, env: { WINDOWSEAT_API_KEY: KEY } });
    Object.assign(process.env, { WINDOWSEAT_API_KEY: KEY, WINDOWSEAT_URL: server.url });
    browser = defineBrowser(options);
  });
  afterAll(async () => {
    await browser.close();
    await cleanUp();
  });

  async function api(path, body?) {
    const init = {
      headers: { authorization: `Bearer ${KEY}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    };
    return (await fetch(server.url + path, init)).json();
  }

  return async function open(pages) {
    const site = await startSite(pages);
    onTestFinished(site.close);
    const name = `job${++count}`;
    const fileOf = (which) => join(cwd, "procedures", `${which}.yaml`);
    const lesson = `lesson ${name}`;
    const teach = (params = {}, demonstration?) =>
      api(`/v1/procedures/${name}/teach`, { thread: lesson, params, demonstration });
    return {
      site,
      name,
      api,
      teach,
      agent: toolsFor(browser, lesson, "tester"),
      yaml: (which = name) => readFileSync(fileOf(which), "utf8"),
      save: (yaml, which = name) => writeFileSync(fileOf(which), yaml),
      /** Writes a procedure that opens the site and then takes `steps`, each a line of YAML. */
      write(steps, head = "", which = name) {
        const lines = [`{ op: goto, url: "${site.url}" }`, ...steps].map((step) => `  - ${step}\n`);
        writeFileSync(fileOf(which), `format: 2\n${head}\nsteps:\n${lines.join("")}`);
      },
      run: (params = {}) => browser.procedure(name)(params, { threadId: `procedure:${name}`, userId: "tester" }),
      info: async () => (await api("/v1/procedures")).procedures.find((each) => each.name === name),
      command: (...args) => windowseat(args, { cwd }),
      /** Has `show` do the job as a person, and teaches what was recorded. */
      async demonstrate(show, params = {}) {
        const { id, link } = await api("/v1/demonstrations", { thread: lesson, userId: "tester", url: site.url });
        const seat = await sitAt(link);
        await show(seat);
        await seat.handBack();
        return teach(params, id);
      },
    };
  };
}
