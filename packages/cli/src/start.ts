// Much of a start goes into compiling Playwright. Node's default cache is in the temporary folder, which others can write.
import { enableCompileCache } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

enableCompileCache(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "windowseat"));
await import("./index.ts");
