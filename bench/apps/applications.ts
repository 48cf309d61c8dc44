import { startDjango } from "./django/server.ts";
import { startGitea } from "./gitea/server.ts";
import { startJupyterLab } from "./jupyterlab/server.ts";
import { startNodeRed } from "./node-red/server.ts";
import type { Server } from "./server.ts";
import { startSyncthing } from "./syncthing/server.ts";
import { startWordPress } from "./wordpress/server.ts";

export const APPLICATIONS: { name: string; start(release?: string): Promise<Server> }[] = [
  { name: "gitea", start: startGitea },
  { name: "wordpress", start: startWordPress },
  { name: "jupyterlab", start: startJupyterLab },
  { name: "node-red", start: startNodeRed },
  { name: "django", start: startDjango },
  { name: "syncthing", start: startSyncthing },
];
