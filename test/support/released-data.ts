import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { newFolder, ROOT } from "./command.ts";

const FIXTURES = join(ROOT, "test/fixtures/released");

/** What that page showed, and the cookie that it set. */
export const RELEASED = { text: "Balance of 4711 crowns", cookie: "login=ann" };

/** A project whose data folder has its key beside the data, and its chat in plain. */
export function releasedProject(files = {}) {
  const cwd = newFolder(files);
  execFileSync("tar", ["-xzf", join(FIXTURES, "data-folder.tar.gz")], { cwd });
  return cwd;
}

export const releasedPostgres = () => gunzipSync(readFileSync(join(FIXTURES, "postgres.sql.gz"))).toString();

/** The commands that fill a Redis as that release did. Their arguments are in base64. */
export const releasedRedis = () =>
  JSON.parse(gunzipSync(readFileSync(join(FIXTURES, "redis.json.gz"))).toString()).map(([command, ...args]) => [
    command,
    ...args.map((argument) => Buffer.from(argument, "base64")),
  ]);
