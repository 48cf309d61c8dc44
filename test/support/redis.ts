import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { newFolder, start } from "./command.ts";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real redis-server on loopback. `lines` go into its configuration, where PORT stands for its port. */
export async function startRedis(lines = ["port PORT"], { port = 0, cwd = newFolder(), flags = [] } = {}) {
  port ||= await freePort();
  const configuration = ["bind 127.0.0.1", ...lines].join("\n").replaceAll("PORT", String(port));
  writeFileSync(join(cwd, "redis.conf"), `${configuration}\n`);
  const running = start("redis-server", ["redis.conf", ...flags], { cwd });
  await new Promise((ready, fail) => {
    running.child.stdout.on("data", () => /Ready to accept|Sentinel ID/.test(running.printed.stdout) && ready());
    void running.ended.then(({ stdout, stderr }) => fail(new Error(`redis-server ended: ${stdout}${stderr}`)));
  });
  return { ...running, port, cwd, url: `redis://127.0.0.1:${port}` };
}

/** A certificate that signs itself. */
export function makeCertificate(madeOutTo = "IP:127.0.0.1") {
  const folder = newFolder();
  const [certificate, key] = [join(folder, "certificate.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test";
  const { stderr, status } = spawnSync("openssl", [
    ...request.split(" "),
    "-addext",
    `subjectAltName=${madeOutTo}`,
    "-out",
    certificate,
    "-keyout",
    key,
  ]);
  if (status !== 0) throw new Error(`openssl failed: ${String(stderr)}`);
  return { certificate, key };
}
