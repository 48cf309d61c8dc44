import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { fromConda } from "../install.ts";
import { jsonApi, Launch, USERNAME, type Api, type Server } from "../server.ts";

export type Gitea = Server & { api: Api };

/** Jobs change this repository. */
export const SHOP = `/${USERNAME}/shop`;
/** This one has 40 open issues on two pages, and no job changes it. */
export const BACKLOG = `/${USERNAME}/backlog`;
export const LABELS = ["bug", "design", "docs", "urgent", "question"];
export const MILESTONES = ["Spring", "Summer", "Autumn"];
export const COLLEAGUES = ["tester", "designer", "writer"];
export const PRICES = Array.from({ length: 120 }, (_, index) => `item_${index + 1} = ${100 + index}\n`).join("");

const FAULTS = ["loads slowly", "shows the wrong total", "forgets its filter", "is cut off on phones", "has no title"];
const PLACES = ["Cart", "Checkout", "Search", "Invoice", "Wish list", "Catalogue", "Account page", "Order history"];

const settings = ({ folder, port, url }: Launch): string => `
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${url}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

async function seed(api: Api, password: string): Promise<void> {
  for (const name of ["shop", "backlog"]) {
    await api.send("POST", "/user/repos", { name, auto_init: true, default_branch: "main" });
  }
  for (const username of COLLEAGUES) {
    await api.send("POST", "/admin/users", { username, password, email: `${username}@example.test` });
    await api.send("PUT", `/repos${SHOP}/collaborators/${username}`, { permission: "write" });
  }
  for (const name of LABELS) await api.send("POST", `/repos${SHOP}/labels`, { name, color: "#3366cc" });
  for (const title of MILESTONES) await api.send("POST", `/repos${SHOP}/milestones`, { title });
  await api.send("POST", `/repos${SHOP}/contents/prices.py`, { content: btoa(PRICES), message: "Add the prices" });
  for (const title of FAULTS.flatMap((fault) => PLACES.map((place) => `${place} ${fault}`))) {
    await api.send("POST", `/repos${BACKLOG}/issues`, { title });
  }
}

export async function startGitea(release = "1.25.5"): Promise<Gitea> {
  const bin = await fromConda("gitea", release);
  await using launch = await Launch.begin();
  const config = join(launch.folder, "app.ini");
  await writeFile(config, settings(launch));
  // CI runs as root, and another account may be unable to read the checkout. This Gitea holds only seeded data.
  Object.assign(launch.env, { GITEA_I_AM_BEING_UNSAFE_RUNNING_AS_ROOT: "true", PATH: `${bin}:${launch.env.PATH}` });
  const gitea: [string, ...string[]] = [join(bin, "gitea"), "--config", config];
  await launch.run(...gitea, "migrate");
  const account = ["--username", USERNAME, "--password", launch.password, "--email", `${USERNAME}@example.test`];
  const created = await launch.run(...gitea, "admin", "user", "create", "--admin", "--access-token", ...account);
  const token = z.string().parse(/\b[\da-f]{40}\b/.exec(created)?.[0]);
  const api = jsonApi(`${launch.url}/api/v1`, { authorization: `token ${token}` });
  await launch.keepRunning([...gitea, "web"], () => api.send("GET", "/version"));
  await seed(api, launch.password);
  return launch.finish({ api });
}
