import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readlinkSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  onLinux,
  processes,
  processesOf,
  temporaryFolder,
  testPool,
  testSite,
  workspaceOf,
} from "../../test/harness.ts";

const LOGIN_PAGE = `<script>
  localStorage.token = "t-1";
  const opening = indexedDB.open("app");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keys").put("k-1", "device");
  opening.onsuccess = () => (document.title = "ready");
  fetch("/never-answered");
</script>`;

function loginSite() {
  return testSite(async (request, response) => {
    if (request.url === "/never-answered") await once(response, "close");
    if (request.url === "/logout") response.setHeader("set-cookie", "remember=; Max-Age=0");
    if (request.url !== "/login") return;
    response.setHeader("set-cookie", [
      "session=s-1; HttpOnly",
      "remember=r-1; Max-Age=9999",
      "__Host-part=p-1; Secure; Path=/; SameSite=None; Partitioned",
    ]);
    response.end(LOGIN_PAGE);
  });
}

const LOGGED_IN = { cookies: ["__Host-part=p-1", "remember=r-1", "session=s-1"], token: "t-1", device: "k-1" };

const urlsIn = ({ context }) => context.pages().map((page) => page.url());

async function logIn(lease, site) {
  const page = await lease.attachment.open(`${site.url}/login`);
  await expect.poll(() => page.title()).toBe("ready");
  return page;
}

/** The cookies are those that the site received. */
async function loginSeen(pool, site, id = "aa") {
  const lease = await pool.acquire(id);
  const page = await lease.attachment.open(`${site.url}/account`);
  const stored = await page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("app"));
    const keys = database.objectStoreNames.length > 0 && database.transaction("keys").objectStore("keys");
    return { token: localStorage.token, device: keys ? await result(keys.get("device")) : undefined };
  });
  lease.release();
  const { cookie } = site.requests.findLast(({ url }) => url === "/account").headers;
  return { cookies: cookie?.split("; ").sort() ?? [], ...stored };
}

async function hostProcess(dataDir, site, then) {
  const script = join(import.meta.dirname, "../../test/host-process.ts");
  const child = spawn(process.execPath, [script, dataDir, `${site.url}/login`, then], { stdio: ["ignore", "pipe", 2] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "close");
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  await expect.poll(() => output, { timeout: 40_000 }).toContain("saved");
  return { child, exited, output: () => output };
}

const savedFiles = (dataDir) =>
  ["journal", "profile"].map((name) => readFileSync(join(dataDir, "profiles", "aa", name)));

describe("logins", () => {
  test("survive idle eviction, encrypted, and no other browser sees them", async () => {
    const site = await loginSite();
    const { pool, dataDir, states, errors } = testPool({ definition: { idleTtlSeconds: 1 } });
    const lease = await pool.acquire("aa");
    const workspace = workspaceOf(dataDir, "aa");
    await logIn(lease, site);
    lease.release();
    expect(pool.status("aa").idleUntil).toBeGreaterThan(Date.now());
    await expect.poll(() => states).toEqual(["aa running", "aa stopped"]);

    expect(existsSync(workspace)).toBe(false);
    expect(readdirSync(join(dataDir, "profiles", "aa"))).toEqual(["journal", "profile"]);
    for (const file of savedFiles(dataDir)) expect(file.toString("latin1")).toMatch(/^WSEAT(?!.*remember)/s);
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
    expect(await loginSeen(pool, site, "bb")).toEqual({ cookies: [] });
    expect(errors).toEqual([]);
  });

  test("survive closing the last window, and no old tab comes back", async () => {
    const site = await loginSite();
    const { pool } = testPool();
    const page = await logIn(await pool.acquire("aa"), site);
    for (const open of page.context().pages()) await open.close();
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
    await pool.stop("aa");
    const { attachment: browser } = await pool.acquire("aa");
    expect(urlsIn(browser)).toEqual(["about:blank"]);
    await loginSeen(pool, site);
    expect(urlsIn(browser)).toEqual(["about:blank", `${site.url}/account`]);
  });

  test("a logout survives a kill, and its replay is seen by neither site nor service worker", async () => {
    const site = await loginSite();
    const worker = await testSite((request, response) => {
      if (request.url !== "/worker.js") return;
      response.setHeader("content-type", "text/javascript");
      response.end(`onfetch = (event) => event.respondWith(fetch("/worker-saw"))`);
    });
    const { pool } = testPool();
    const first = await pool.acquire("aa");
    await logIn(first, site);
    const withWorker = await first.attachment.open(worker.url);
    await withWorker.evaluate(
      `navigator.serviceWorker.register("/worker.js").then(() => navigator.serviceWorker.ready)`,
    );
    await pool.stop("aa");

    const lease = await pool.acquire("aa");
    const page = await lease.attachment.open(`${site.url}/logout`);
    await page.evaluate(() => localStorage.clear());
    lease.attachment.chromium.noteStorageChange({ origin: site.url });
    lease.attachment.chromium.noteStorageChange({ origin: worker.url, key: "__proto__", value: '"</script>\u2028' });
    await lease.saveLogins();
    lease.attachment.chromium.kill("a test killed it");
    expect(lease.attachment.chromium.ended.reason).toMatchObject({
      code: "browser_lost",
      message: expect.stringMatching(/a test killed it/),
    });
    await expect(lease.saveLogins()).rejects.toMatchObject({ code: "browser_lost" });

    const requests = site.requests.length + worker.requests.length;
    const { attachment: browser } = await pool.acquire("aa");
    expect(site.requests.length + worker.requests.length).toBe(requests);
    expect(urlsIn(browser)).toEqual(["about:blank"]);
    expect(await loginSeen(pool, site)).toEqual({ cookies: ["__Host-part=p-1", "session=s-1"], device: "k-1" });
    const replayed = await browser.open(worker.url);
    expect(await replayed.evaluate(() => localStorage.getItem("__proto__"))).toBe('"</script>\u2028');
  });

  test("a change is replayed only until the profile has been sealed cleanly", async () => {
    const site = await loginSite();
    const { pool } = testPool();
    const lease = await pool.acquire("aa");
    lease.attachment.chromium.noteStorageChange({ origin: site.url, key: "token", value: "stale" });
    await logIn(lease, site);
    await pool.stop("aa");
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
  });
});

describe.runIf(onLinux)("processes", () => {
  test("ten acquires at once start one browser, and kill -9 of it loses no login", async () => {
    const site = await loginSite();
    const { pool, dataDir, states } = testPool();
    const leases = await Promise.all(Array.from({ length: 10 }, () => pool.acquire("aa")));
    expect(new Set(leases.map(({ browser }) => browser)).size).toBe(1);
    const [lease] = leases;
    await logIn(lease, site);
    lease.attachment.chromium.noteStorageChange({ origin: site.url, key: "token", value: "t-1" });
    await lease.saveLogins();

    const running = processesOf(workspaceOf(dataDir, "aa"));
    const browsers = running.filter(({ command }) => /^\S*chrom\S* --headless/.test(command));
    expect(browsers).toHaveLength(1);
    process.kill(browsers[0].pid, "SIGKILL");
    await once(lease.attachment.chromium.ended, "abort");
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
    expect(states).toEqual(["aa running", "aa stopped", "aa running"]);
    expect(processes().filter(({ pid }) => running.some((old) => old.pid === pid))).toEqual([]);
  });

  test("a second process is refused; after kill -9 of the first, nothing runs on and its profile is sealed", async () => {
    const site = await loginSite();
    const dataDir = temporaryFolder();
    const host = await hostProcess(dataDir, site, "stay");
    const workspace = workspaceOf(dataDir, "aa");
    const pids = processesOf(workspace).map(({ pid }) => pid);
    expect(pids.length).toBeGreaterThan(4);

    const { pool, errors } = testPool({ dataDir });
    await pool.recover();
    await expect(pool.acquire("aa")).rejects.toMatchObject({ code: "browser_locked" });
    await expect(pool.erase("aa")).rejects.toMatchObject({ code: "browser_locked" });
    expect(existsSync(workspace)).toBe(true);

    host.child.kill("SIGKILL");
    await expect.poll(() => processes().filter(({ pid }) => pids.includes(pid))).toEqual([]);
    const stranger = testPool({ dataDir, env: { WINDOWSEAT_SECRET_KEY: "not the key that was used" } });
    await stranger.pool.recover();
    expect(stranger.errors).toMatchObject([{ code: "wrong_key" }]);
    await pool.recover();
    expect(existsSync(workspace)).toBe(false);
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
    expect(errors).toEqual([]);
  });

  test("a script that is done exits by itself, though a page still waits for an answer", async () => {
    const site = await loginSite();
    const dataDir = temporaryFolder();
    const host = await hostProcess(dataDir, site, "finish");
    expect(await host.exited).toEqual([0, null]);
    expect(host.output()).toBe("running\nsaved\nstopped\n");
    expect(readdirSync(join(dataDir, "profiles", "aa"))).toEqual(["journal", "profile"]);
  });

  test("a browser that outgrows its memory is ended", async () => {
    const { pool } = testPool({ env: { WINDOWSEAT_BROWSER_MEMORY_MB: "600" } });
    const { attachment: browser } = await pool.acquire("aa");
    const page = await browser.open();
    await expect.poll(() => pool.status("aa").memoryBytes).toBeGreaterThan(20e6);
    page.evaluate("void (window.hoard = new Uint8Array(700e6).fill(1))").catch(() => {});
    await expect.poll(() => browser.chromium.ended.reason?.message).toMatch(/600 MB.*WINDOWSEAT_BROWSER_MEMORY_MB/);
  });

  test("when the machine's memory is short, the longest-idle browser is saved and makes room", async () => {
    const site = await loginSite();
    const { pool } = testPool();
    const idle = await pool.acquire("aa");
    await logIn(idle, site);
    idle.release();
    await pool.acquire("bb");
    // This stands in for a machine that other programs have filled.
    const available = vi.spyOn(process, "availableMemory").mockReturnValue(1e6);
    onTestFinished(() => available.mockRestore());
    await pool.acquire("cc");
    await expect.poll(() => pool.status("aa")).toBeUndefined();
    expect(["bb", "cc"].map((id) => pool.status(id) !== undefined)).toEqual([true, true]);
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
  });

  test("a start that fails leaves nothing behind", async () => {
    let workspace, pids;
    const { pool, dataDir, states } = testPool({
      async attach() {
        workspace = workspaceOf(dataDir, "aa");
        pids = processesOf(workspace).map(({ pid }) => pid);
        throw new Error("no browser");
      },
    });
    await expect(pool.acquire("aa")).rejects.toThrow("no browser");
    await expect(pool.acquire("aa")).rejects.toThrow("no browser");
    expect(existsSync(workspace)).toBe(false);
    expect(processes().filter(({ pid }) => pids.includes(pid))).toEqual([]);
    expect(states).toEqual([]);
  });
});

const sparesIn = (dataDir) => globSync(join(dataDir, "spares/*-*[^k]")).map((link) => readlinkSync(link));

describe.runIf(onLinux)("spares", () => {
  test("serve a new owner and one who has only cookies, once each, and leave nothing", async () => {
    const site = await testSite(({ url }, response) => {
      if (url === "/login") response.setHeader("set-cookie", "session=s-1");
    });
    const started = [];
    const { pool, dataDir } = testPool({ whileStarting: () => started.push("started") });
    const spares = () => sparesIn(dataDir);
    async function visit(id, path, script = "") {
      await expect.poll(spares).toHaveLength(1);
      const [spare] = spares();
      const lease = await pool.acquire(id);
      await (await lease.attachment.open(site.url + path)).evaluate(script);
      const wasSpare = workspaceOf(dataDir, id) === spare;
      await pool.stop(id);
      return { wasSpare, cookie: site.requests.findLast(({ url }) => url === path).headers.cookie };
    }
    await pool.keepSpares();
    expect(await visit("aa", "/login")).toEqual({ wasSpare: true });
    expect(await visit("bb", "/")).toEqual({ wasSpare: true });
    expect(await visit("aa", "/", "localStorage.a = 1")).toEqual({ wasSpare: true, cookie: "session=s-1" });
    expect(await visit("aa", "/", "localStorage.a.length")).toEqual({ wasSpare: false, cookie: "session=s-1" });
    const [last] = spares();
    await pool.close();
    expect([started.length, existsSync(last), processesOf(last), spares()]).toEqual([5, false, [], []]);
  });

  test.each(["while it starts", "once it is ready"])("one that is killed %s is replaced", async (when) => {
    const workspaces = [];
    const killFirst = () => workspaces.length === 1 && process.kill(processesOf(workspaces[0])[0].pid, "SIGKILL");
    const { pool, dataDir } = testPool({
      whileStarting() {
        workspaces.push(...sparesIn(dataDir).filter((workspace) => !workspaces.includes(workspace)));
        if (when === "while it starts") killFirst();
      },
      attach: async () => void setImmediate(killFirst),
    });
    await pool.keepSpares();
    await expect.poll(() => workspaces).toHaveLength(2);
    await expect.poll(() => sparesIn(dataDir)).toEqual([workspaces[1]]);
    expect(existsSync(workspaces[0])).toBe(false);
    (await pool.acquire("aa")).release();
    expect(workspaceOf(dataDir, "aa")).toBe(workspaces[1]);
  });
});

describe("the data folder", () => {
  test("a wrong key or a damaged file overwrites nothing, and erasing leaves nothing", async () => {
    const { pool, dataDir } = testPool();
    await pool.acquire("aa");
    await pool.stop("aa");
    const saved = savedFiles(dataDir);
    const stranger = testPool({ dataDir, env: { WINDOWSEAT_SECRET_KEY: "not the key that was used" } });
    await expect(stranger.pool.acquire("aa")).rejects.toMatchObject({ code: "wrong_key" });
    expect(savedFiles(dataDir)).toEqual(saved);

    saved[1][30] ^= 1;
    writeFileSync(join(dataDir, "profiles/aa/profile"), saved[1]);
    await expect(pool.acquire("aa")).rejects.toMatchObject({
      code: "damaged",
      message: expect.stringMatching(/profiles\/aa\/profile/),
    });
    expect(savedFiles(dataDir)).toEqual(saved);

    await pool.erase("aa");
    await pool.acquire("aa");
    const workspace = workspaceOf(dataDir, "aa");
    await pool.erase("aa");
    expect(readdirSync(join(dataDir, "profiles"))).toEqual([]);
    expect(existsSync(workspace)).toBe(false);
  });

  test.runIf(onLinux)("a full disk overwrites nothing, and the login is saved once there is room", async () => {
    const site = await loginSite();
    const { pool, dataDir, errors } = testPool({ definition: { idleTtlSeconds: 1 } });
    const failNextWriteOf = (name) => symlinkSync("/dev/full", join(dataDir, "profiles/aa", `${name}.draft`));
    await pool.acquire("aa");
    await pool.stop("aa");
    const saved = savedFiles(dataDir);

    const lease = await pool.acquire("aa");
    failNextWriteOf("journal");
    // Nothing has changed, so nothing is written.
    await lease.saveLogins();
    await logIn(lease, site);
    await expect(lease.saveLogins()).rejects.toMatchObject({
      code: "storage_failed",
      message: expect.stringMatching(/disk is full/),
    });
    expect(savedFiles(dataDir)).toEqual(saved);

    failNextWriteOf("profile");
    lease.release();
    await expect.poll(() => errors).toMatchObject([{ code: "storage_failed" }]);
    expect(savedFiles(dataDir)[1]).toEqual(saved[1]);
    expect(await loginSeen(pool, site)).toEqual(LOGGED_IN);
  });

  test("an id is never a path", async () => {
    await expect(testPool().pool.erase("../other")).rejects.toMatchObject({ code: "bad_input" });
  });
});
