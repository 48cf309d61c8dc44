import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fromConda } from "../install.ts";
import { freePort, jsonApi, Launch, USERNAME, type Api, type Server } from "../server.ts";

export type Syncthing = Server & { api: Api };

/** These must be in the file before the first start, or Syncthing announces itself and looks for upgrades. */
const OFFLINE = {
  globalAnnounceEnabled: false,
  localAnnounceEnabled: false,
  relaysEnabled: false,
  natEnabled: false,
  crashReportingEnabled: false,
  startBrowser: false,
  autoUpgradeIntervalH: 0,
  stunKeepaliveStartS: 0,
  urAccepted: -1,
};

export async function startSyncthing(release = "2.0.15"): Promise<Syncthing> {
  const syncthing = join(await fromConda("syncthing", release), "syncthing");
  await using launch = await Launch.begin();
  const home = join(launch.folder, "config");
  Object.assign(launch.env, { STHOMEDIR: home, STGUIADDRESS: launch.url, STGUIAPIKEY: launch.password });
  await launch.run(
    syncthing,
    "generate",
    ...(release.startsWith("1.") ? ["--skip-port-probing", "--no-default-folder"] : ["--no-port-probing"]),
    "--gui-user",
    USERNAME,
    "--gui-password",
    launch.password,
  );
  let config = await readFile(join(home, "config.xml"), "utf8");
  for (const [name, value] of Object.entries({ ...OFFLINE, listenAddress: `tcp://127.0.0.1:${await freePort()}` })) {
    const element = new RegExp(`(?<=<${name}>)[^<]*`);
    if (!element.test(config)) throw new Error(`Syncthing ${release} has no setting named ${name}.`);
    config = config.replace(element, String(value));
  }
  await writeFile(join(home, "config.xml"), config);
  const api = jsonApi(`${launch.url}/rest`, { "x-api-key": launch.password });
  await launch.keepRunning([syncthing, "serve", "--no-browser", "--no-restart", "--no-upgrade"], () =>
    api.send("GET", "/system/status"),
  );
  return launch.finish({ api });
}
