// A procedure as a function: with files and rows at the command line, over HTTP, and as a model's tool.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command, MemorySaver } from "@langchain/langgraph";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Validator } from "@seriousme/openapi-schema-validator";
import { createAgent } from "langchain";
import Papa from "papaparse";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { defineBrowser } from "windowseat";
import writeExcelFile from "write-excel-file/node";
import { claimProcedure, startClaimsOffice } from "./support/claims-office.ts";
import { BIN, cleanUp, newFolder, start, startServer, windowseat } from "./support/command.ts";
import { ask, PlannedModel, resultsOf } from "./support/graphs.ts";
import { heldTo } from "./support/openapi.ts";
import { sitAt } from "./support/seat.ts";

const KEY = "key-of-the-functions-test";
const headers = { authorization: `Bearer ${KEY}` };
const receipt = (text) => [{ name: "r.txt", base64: Buffer.from(text).toString("base64") }];
let office, server, cwd, browser;

const path = (name) => join(cwd, name);
const run = (...args) => windowseat(["run", "claim", ...args, "--allow-localhost"], { cwd });
const rowsIn = (name) => Papa.parse(readFileSync(path(name), "utf8"), { header: true, skipEmptyLines: true }).data;

beforeAll(async () => {
  [office, cwd] = [await startClaimsOffice(), newFolder({ "outside.txt": "private" })];
  for (const folder of ["procedures", "receipts"]) mkdirSync(path(folder));
  writeFileSync(path("procedures/claim.yaml"), claimProcedure(office.url));
  writeFileSync(path("procedures/faulty.yaml"), "steps: [");
  for (const name of ["a.txt", ".env"]) writeFileSync(path(`receipts/${name}`), `in ${name}`);
  symlinkSync(path("outside.txt"), path("receipts/link.txt"));
  server = await startServer(["serve", "--allow-localhost"], { cwd, env: { WINDOWSEAT_API_KEY: KEY } });
  const env = { WINDOWSEAT_URL: server.url, WINDOWSEAT_API_KEY: KEY };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  browser = defineBrowser({ localhost: true });
});

beforeEach(() => void Object.assign(office, { claims: [], needsLogin: false, mostAtOnce: 0, gate: async () => {} }));

afterAll(async () => {
  await browser.close();
  vi.unstubAllEnvs();
  office.close();
  await cleanUp();
});

test("code gives a File, and gets the outputs and the download", async () => {
  const caller = { threadId: "code" };
  const claim = (text) =>
    browser.procedure("claim")({ name: "Ann", receipt: new File([text], "r.txt") }, caller, { callId: "once" });
  const { outputs, downloads } = await claim("Taxi");
  expect([office.claims, outputs]).toEqual([["Ann|Travel|r.txt|Taxi"], { reference: "=R-Ann" }]);
  expect(Buffer.from(await browser.download(caller, downloads[0])).toString()).toBe("Copy for Ann");
  await expect(claim("Another file")).rejects.toMatchObject({ code: "call_conflict" });
});

test("a workbook's bad rows are named before anything runs, and the results file has every row", async () => {
  const rows = [["a.txt"], [null], ["../outside.txt"], [".env"], ["link.txt"], ["none.txt"]];
  const data = [["Name", "Receipt"], ["(text)", "(file)"], ...rows.map(([file], index) => [`N${index}`, file])];
  await writeExcelFile(data).toFile(path("claims.xlsx"));
  const flags = ["--files", "receipts", "--downloads", "copies", "--output", "results.csv"];
  const { code, stderr } = await run("--input", "claims.xlsx", ...flags);
  expect([code, office.claims]).toEqual([1, ["N0|Travel|a.txt|in a.txt"]]);
  expect(stderr.match(/(?<=Row )\d+(?= will not run)/g)).toEqual(["2", "4", "5", "6", "7", "8"]);
  const results = rowsIn("results.csv");
  expect(results.map(({ status }) => status)).toEqual(["invalid", "succeeded", ...Array(5).fill("invalid")]);
  expect(results[1]).toMatchObject({ Name: "N0", reference: "'=R-N0", url: `${office.url}/claims` });
  expect(readFileSync(path(`copies/row-3/${results[1].downloads}`), "utf8")).toBe("Copy for N0");
  expect((await run("--input", "claims.xlsx", "--output", "claims.xlsx")).stderr).toContain("End its name in .csv");
});

test("rows run in several windows, each once, through a kill of the command", async () => {
  const names = Array.from({ length: 9 }, (_, index) => `P${index}`);
  writeFileSync(path("many.csv"), `name,receipt\n${names.map((name) => `${name},a.txt\n`).join("")}`);
  const held = Promise.withResolvers();
  office.gate = (name) => (name >= "P2" ? held.promise : undefined);
  const args = ["--input", "many.csv", "--files", "receipts", "--output", "many-results.csv"];
  const first = start(process.execPath, [BIN, "run", "claim", ...args, "--parallel", "3", "--allow-localhost"], {
    cwd,
  });
  await vi.waitUntil(() => office.mostAtOnce === 3, 60_000);
  await first.stop("SIGKILL");
  held.resolve();
  expect((await run(...args, "--parallel", "2")).stdout).toContain("9 of 9 rows are done");
  expect(office.claims.map((claim) => claim.split("|")[0]).toSorted()).toEqual(names);
  expect(rowsIn("many-results.csv").map(({ reference }) => reference)).toEqual(names.map((name) => `'=R-${name}`));
});

test("over HTTP a run is started, polled and cancelled, and OpenAPI types each procedure", async () => {
  const document = await (await fetch(`${server.url}/v1/openapi.json`, { headers })).json();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const { schemas } = document.components;
  expect(schemas["procedure_claim.body"].properties.params.required).toEqual(["name", "receipt"]);
  expect(schemas["procedure_claim.answer"].properties.outputs.properties).toEqual({ reference: { type: "string" } });

  const { send } = heldTo(document, server.url, headers.authorization);
  const held = Promise.withResolvers();
  office.gate = () => held.promise;
  const begin = (name, more = {}) =>
    send("POST /v1/procedures/claim/start", {
      thread: "poll",
      params: { name, receipt: "r.txt" },
      files: receipt(name),
      ...more,
    });
  const read = (callId, wait, status?) =>
    send(`GET /v1/threads/poll/run?callId=${callId}&wait=${wait}`, undefined, status);
  await begin("Bo", { callId: "bo" });
  await begin("Bo", { callId: "bo" });
  await vi.waitUntil(() => office.claims.length > 0, 60_000);
  const queued = await begin("Cy");
  expect((await read("bo", 0)).state).toBe("running");
  expect(await send("POST /v1/threads/poll/cancel", { callId: queued.callId })).toEqual({ cancelled: true });
  expect(
    await (await fetch(`${server.url}/v1/threads/poll/run?callId=${queued.callId}&wait=30`, { headers })).json(),
  ).toMatchObject({
    error: { code: "cancelled" },
  });
  held.resolve();
  expect(await read("bo", 60)).toMatchObject({ state: "ended", run: { outputs: { reference: "=R-Bo" } } });
  expect(office.claims).toEqual(["Bo|Travel|r.txt|Bo"]);
  await read("unknown", 0, 404);
});

/** A model can give no file, so the window downloads one for it to name. */
async function fetchCopy(threadId) {
  const { downloads } = await browser.procedure("claim")({ name: "First", receipt: new File([""], "r") }, { threadId });
  office.claims.length = 0;
  return downloads[0];
}

test("as a LangChain tool it is typed, pauses for a sign-in, and gives the model outputs and no link", async () => {
  const tools = await browser.procedureTools();
  expect(tools.map(({ name, schema }) => [name, schema.required])).toEqual([["procedure_claim", ["name", "receipt"]]]);
  await expect(browser.procedureTools(["faulty"])).rejects.toThrow("faulty.yaml");
  const file = await fetchCopy("graph");
  office.needsLogin = true;
  const calls = ["Di", "Ed"].map((name) => ["procedure_claim", { name, receipt: file }]);
  const agent = createAgent({ model: new PlannedModel(calls), tools, checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "graph" } };
  const { __interrupt__ } = await agent.invoke(ask(), config);
  const seat = await sitAt(__interrupt__[0].value.link);
  await seat.mouse([[100, 18]]);
  await seat.type("secret\n");
  await vi.waitUntil(() => office.requests.includes("POST /session"), 30_000);
  await seat.handBack();
  const results = resultsOf(await agent.invoke(new Command({ resume: true }), config));
  expect(results.map(({ text }) => JSON.parse(text).outputs.reference)).toEqual(["=R-Di", "=R-Ed"]);
  expect(office.claims).toEqual(["Di", "Ed"].map((name) => `${name}|Travel|${file}|Copy for First`));
});

test("over MCP it is a tool only where asked for, with a typed result", async () => {
  async function connect(query) {
    const client = new Client({ name: "test", version: "1" });
    const requestInit = { headers: { ...headers, "X-Thread-Id": "mcp" } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp${query}`), { requestInit }));
    onTestFinished(() => client.close());
    return client;
  }
  const [plain, client] = [await connect(""), await connect("?procedures")];
  expect([(await plain.listTools()).tools.length, (await client.listTools()).tools.length]).toEqual([4, 5]);
  const call = { name: "procedure_claim", arguments: { name: "Flo", kind: "Meals", receipt: await fetchCopy("mcp") } };
  expect((await plain.callTool(call)).isError).toBe(true);
  expect((await client.callTool(call)).structuredContent).toMatchObject({ outputs: { reference: "=R-Flo" } });
  expect(office.claims).toEqual([expect.stringMatching(/^Flo\|Meals/)]);
});
