import { django } from "./django/jobs.ts";
import { gitea } from "./gitea/jobs.ts";
import type { Application } from "./job.ts";
import { jupyterLab } from "./jupyterlab/jobs.ts";
import { nodeRed } from "./node-red/jobs.ts";
import { syncthing } from "./syncthing/jobs.ts";
import { wordPress } from "./wordpress/jobs.ts";

export const APPLICATIONS: Application[] = [gitea, wordPress, jupyterLab, nodeRed, django, syncthing];
