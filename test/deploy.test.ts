import { existsSync, readFileSync } from "node:fs";
import { LIMITS } from "@windowseat/protocol";
import { expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { openApiDocument } from "../packages/server/src/openapi.ts";
import { ROOT, windowseat } from "./support/command.ts";

const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");
const [dockerfile, compose, kubernetes] = ["sandbox/Dockerfile", "deploy/compose.yaml", "deploy/kubernetes.yaml"].map(
  read,
);

test("the deployment files use only real settings, routes, flags and files", async () => {
  const known = read("packages/protocol/src/settings.ts").match(/(?<=env\.)WINDOWSEAT_\w+/g);
  const settings = (dockerfile + compose + kubernetes).match(/WINDOWSEAT_\w+/g);
  expect(settings.filter((name) => !known.includes(name))).toEqual([]);

  const [container] = parseAllDocuments(kubernetes)[0].toJS().spec.template.spec.containers;
  const probed = ["startupProbe", "livenessProbe", "readinessProbe"].map((probe) => container[probe].httpGet.path);
  const { paths } = openApiDocument("0", []);
  for (const path of [...probed, /fetch\('http:\/\/[^/]+([^']+)/.exec(dockerfile)[1]])
    expect(paths[path].get.security).toEqual([]);

  const [command, ...args] = JSON.parse(/^CMD (.*)/m.exec(dockerfile)[1]);
  const { stdout } = await windowseat([command, "--help"], { cwd: ROOT });
  for (const flag of args.filter((arg) => arg.startsWith("--"))) expect(stdout).toContain(`${flag} <`);
  expect(String(container.ports[0].containerPort)).toBe(args.at(-1));
  expect(read("deploy/nginx.conf")).toContain(`client_max_body_size ${LIMITS.requestBytes / 1024 ** 2}m;`);

  const services = JSON.stringify(parse(compose, { merge: true }).services);
  const files = [
    ...services.match(/(?<=\.\/)[\w.]+/g).map((name) => `deploy/${name}`),
    ...read(".dockerignore").match(/(?<=^!).+/gm),
  ];
  expect(files.filter((path) => !existsSync(`${ROOT}/${path}`))).toEqual([]);
});
