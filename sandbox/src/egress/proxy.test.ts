import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { WindowseatError } from "@windowseat/protocol";
import { Server as OtherProxy } from "proxy-chain";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { listen, onLinux, setEnv, temporaryFolder, testPool, testSite } from "../../test/harness.ts";

async function openPage(options) {
  const { pool, lookups } = testPool(options);
  const { attachment: browser } = await pool.acquire("aa");
  const page = await browser.open();
  // A window each, since Chromium's error page would interrupt the next navigation.
  const failureAt = async (url) => {
    await expect(browser.open(url)).rejects.toThrow("net::ERR_");
    return browser.chromium.egressFailure(url);
  };
  return { ...browser, page, lookups, failureAt };
}

async function siteWithOwnCertificate(name) {
  const [key, cert] = ["key", "cert"].map((file) => join(temporaryFolder(), file));
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name} -addext subjectAltName=DNS:${name}`;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
    response.end(name),
  );
  return { cert, url: `https://${name}:${await listen(server)}/` };
}

test("no navigation, redirect, subresource, socket or worker reaches a port that is not allowed", async () => {
  const forbidden = await testSite();
  let connections = 0;
  forbidden.server.on("connection", () => connections++);
  const site = await testSite((request, response) => {
    if (request.url === "/redirect") response.writeHead(307, { location: forbidden.url }).end();
  });
  new WebSocketServer({ server: site.server });
  const names = { "rebound.example": ["127.0.0.1"] };
  const { page, open, failureAt } = await openPage({ definition: { localhost: [site.port] }, names });

  await page.goto(site.url);
  const reach = (url) =>
    page.evaluate((target) => {
      const outcome = (thing, success) =>
        new Promise((resolve) => {
          thing.addEventListener(success, (event) => resolve(event.data ?? true));
          thing.addEventListener("error", () => resolve(false));
        });
      const fetching = `fetch("${target}", { mode: "no-cors" }).then(() => true, () => false)`;
      return Promise.all([
        fetch(target, { mode: "no-cors" }).then(Boolean, () => false),
        outcome(new WebSocket(target.replace("http", "ws")), "open"),
        outcome(new Worker(URL.createObjectURL(new Blob([`${fetching}.then(postMessage)`]))), "message"),
      ]);
    }, url);
  expect(await reach(site.url)).toEqual([true, true, true]);
  expect(await reach(forbidden.url)).toEqual([false, false, false]);
  await expect(open(`${site.url}/redirect`)).rejects.toThrow("net::ERR_");
  expect(await failureAt(forbidden.url)).toEqual({
    code: "blocked",
    message: expect.stringContaining(`localhost: [${forbidden.port}]`),
  });
  expect((await failureAt(`https://rebound.example:${forbidden.port}`)).message).toContain("private address");
  expect(connections).toBe(0);
});

test("a site that is down is a network error with its cause, and a site's own error page is a page", async () => {
  const site = await testSite((request, response) => request.url === "/502" && response.writeHead(502).end("ours"));
  const { page, chromium, failureAt } = await openPage();
  expect((await page.goto(`${site.url}/502`)).status()).toBe(502);
  expect((await failureAt("http://unknown.example/")).message).toContain("no such host");

  site.server.close().closeAllConnections();
  const down = `http://127.0.0.1:${site.port}`;
  expect(await failureAt(down)).toEqual({ code: "navigation_failed", message: expect.stringContaining("refused") });
  site.server.listen(site.port, "127.0.0.1");
  await page.goto(down);
  expect(chromium.egressFailure(down)).toBeUndefined();
});

test("a store that is down is not blamed on the site", async () => {
  const site = await testSite();
  const message = "Redis is not available. Try again shortly.";
  const bridgeOf = () => Promise.reject(new WindowseatError("store_unavailable", message));
  const { failureAt } = await openPage({ bridgeOf });
  expect(await failureAt(site.url)).toEqual({ code: "navigation_failed", message });
});

test("requests arrive whole at the address that was checked, and localhost reaches ::1 too", async () => {
  const site = await testSite(async (request, response) => {
    if (request.method === "POST") response.end(Buffer.concat(await request.toArray()));
  });
  const ipv6 = await testSite(undefined, "::1");
  // No resolver but the stand-in knows this name.
  const names = { "wiki.example": ["127.0.0.1"] };
  const { page } = await openPage({ definition: { allowList: ["wiki.example"] }, names });
  await page.goto(`http://wiki.example:${site.port}/a//b?q=%2F`);
  expect(site.requests[0]).toMatchObject({ url: "/a//b?q=%2F", headers: { host: `wiki.example:${site.port}` } });
  expect(Object.keys(site.requests[0].headers)).not.toContain("proxy-connection");
  const echoed = `fetch("/", { method: "POST", body: "é".repeat(3e6) }).then((answer) => answer.text())`;
  expect(await page.evaluate(echoed)).toHaveLength(3e6);
  await page.goto(ipv6.url);
  expect(ipv6.requests).toHaveLength(1);
});

test("a slow and sloppy server is served as Chromium alone would serve it", async () => {
  const answer = "HTTP/1.0 200 OK\nContent-Type: text/html\n\n<title>printer</title>";
  const server = createTcpServer((socket) => {
    socket.on("error", () => {}).once("data", () => setTimeout(() => socket.end(answer), 2500));
  });
  const { page } = await openPage();
  await page.goto(`http://localhost:${await listen(server)}/`);
  expect(await page.title()).toBe("printer");
});

test.runIf(onLinux)("a company's proxy and CA work, and other certificates stay untrusted", async () => {
  const [trusted, untrusted] = [await siteWithOwnCertificate("a.example"), await siteWithOwnCertificate("b.example")];
  const site = await testSite();
  const carried = [];
  const upstream = new OtherProxy({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ hostname, password }) {
      carried.push(hostname);
      const dnsLookup = (_name, _options, done) => done(null, [{ address: "127.0.0.1", family: 4 }]);
      return { requestAuthentication: password !== "p@ss" || !hostname.endsWith(".example"), dnsLookup };
    },
  });
  await upstream.listen();
  onTestFinished(() => upstream.close(true));
  const proxyUrl = (password) => `ann:${password}@127.0.0.1:${upstream.port}`;

  setEnv({ NODE_EXTRA_CA_CERTS: trusted.cert });
  const { page, open, failureAt } = await openPage({ names: { "rebound.example": ["127.0.0.1"] } });
  setEnv({ HTTPS_PROXY: proxyUrl("p%40ss"), HTTP_PROXY: proxyUrl("p%40ss"), NO_PROXY: "a.corp, direct.example" });
  expect(await (await page.goto(trusted.url)).text()).toBe("a.example");
  await expect(open(untrusted.url)).rejects.toThrow("ERR_CERT_AUTHORITY_INVALID");
  await page.goto(`http://plain.example:${site.port}/`);
  await page.goto(site.url);
  expect(site.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual([undefined, undefined]);
  expect((await failureAt(`http://rebound.example:${site.port}/`)).code).toBe("blocked");
  expect((await failureAt(`http://wiki.direct.example:${site.port}/`)).message).toContain("no such host");
  expect(new Set(carried)).toEqual(new Set(["a.example", "b.example", "plain.example"]));

  setEnv({ HTTPS_PROXY: proxyUrl("wrong"), HTTP_PROXY: proxyUrl("wrong") });
  for (const scheme of ["http", "https"]) {
    const { message } = await failureAt(`${scheme}://c.example:${site.port}/`);
    expect(message).toContain("answered 407");
    expect(message).not.toContain("wrong");
  }
});

test("Chromium looks up no host of its own", async () => {
  const form = `<form method=post><input name=email><input name=password type=password><textarea></textarea><button>Go`;
  const site = await testSite((_, response) => response.end(form));
  const { page, lookups } = await openPage();
  await page.goto(site.url);
  for (const field of await page.locator("input, textarea").all()) await field.pressSequentially("ann speling ");
  await page.click("button");
  await page.waitForTimeout(5000);
  expect(lookups).toEqual([]);
});
