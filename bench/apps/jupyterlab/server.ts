import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fromConda } from "../install.ts";
import { jsonApi, Launch, type Api, type Server } from "../server.ts";

/** `files` is the folder that the file browser shows. */
export type JupyterLab = Server & { api: Api; files: string };

export async function startJupyterLab(release = "4.6.4"): Promise<JupyterLab> {
  const bin = await fromConda("jupyterlab", release);
  await using launch = await Launch.begin();
  const files = join(launch.folder, "files");
  await mkdir(files);
  await writeFile(join(files, "sales.csv"), "month,total\nJanuary,120\nFebruary,135\nMarch,160\n");
  Object.assign(launch.env, { JUPYTER_TOKEN: launch.password, PATH: `${bin}:${launch.env.PATH}` });
  const api = jsonApi(`${launch.url}/api`, { authorization: `token ${launch.password}` });
  const address = ["--ip=127.0.0.1", `--port=${launch.port}`, "--ServerApp.port_retries=0"];
  const offline = [
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  await launch.keepRunning(
    [join(bin, "jupyter-lab"), "--allow-root", "--no-browser", `--ServerApp.root_dir=${files}`, ...address, ...offline],
    () => api.send("GET", "/status"),
  );
  return launch.finish({ api, files });
}
