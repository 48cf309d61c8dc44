import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fromNpm } from "../install.ts";
import { jsonApi, Launch, USERNAME, type Api, type Server } from "../server.ts";

export type NodeRed = Server & { api: Api };

/** The editor signs in with the password, and the API takes it as a token. */
const settings = (password: string): string => `
const user = { username: ${JSON.stringify(USERNAME)}, permissions: "*" };
const userIf = async (right) => (right ? user : null);
const password = ${JSON.stringify(password)};
module.exports = {
  uiHost: "127.0.0.1",
  flowFile: "flows.json",
  credentialSecret: false,
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { palette: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [] } },
  adminAuth: {
    type: "credentials",
    users: (name) => userIf(name === user.username),
    authenticate: (name, given) => userIf(name === user.username && given === password),
    tokens: (token) => userIf(token === password),
  },
};
`;

export async function startNodeRed(release = "5.0.7"): Promise<NodeRed> {
  const home = await fromNpm("node-red", release);
  await using launch = await Launch.begin();
  await writeFile(join(launch.folder, "settings.js"), settings(launch.password));
  await writeFile(join(launch.folder, "flows.json"), JSON.stringify([{ id: "main", type: "tab", label: "Main" }]));
  const api = jsonApi(launch.url, { authorization: `Bearer ${launch.password}` });
  await launch.keepRunning(
    [process.execPath, join(home, "red.js"), "--userDir", launch.folder, "--port", String(launch.port)],
    () => api.send("GET", "/flow/main"),
  );
  return launch.finish({ api });
}
