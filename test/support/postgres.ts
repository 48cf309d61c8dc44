import { newFolder, start } from "./command.ts";
import { freePort } from "./redis.ts";

/** Postgres refuses root. In a user namespace it is nobody, and can still read programs under root's home. */
const NOT_ROOT = process.getuid?.() === 0 ? ["unshare", "--map-user=65534", "--map-group=65534"] : [];

/** A real PostgreSQL on loopback. scripts/test puts its programs on the PATH. */
export async function startPostgres() {
  const [cwd, port] = [newFolder(), await freePort()];
  const run = (command) => {
    const [program, ...args] = [...NOT_ROOT, ...command.split(" ")];
    return start(program, args, { cwd });
  };
  const made = await run("initdb -D data -U test -A trust -E UTF8 --no-locale --no-sync").ended;
  if (made.code !== 0) throw new Error(`initdb failed: ${made.stderr}`);
  const running = run(`postgres -D data -F -h 127.0.0.1 -p ${port} -c unix_socket_directories=`);
  await new Promise((ready, fail) => {
    running.child.stderr.on("data", () => running.printed.stderr.includes("ready to accept") && ready());
    void running.ended.then(({ stderr }) => fail(new Error(`postgres ended: ${stderr}`)));
  });
  return { ...running, url: `postgres://test@127.0.0.1:${port}/postgres` };
}
