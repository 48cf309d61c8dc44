import assert from "node:assert/strict";
import { z } from "zod";
import { jobsOn, type Application } from "../job.ts";
import { USERNAME } from "../server.ts";
import {
  button,
  click,
  dblclick,
  drag,
  fill,
  goto,
  link,
  PASSWORD,
  press,
  select,
  combobox,
  textbox,
  type,
  wait,
  type Script,
  type Target,
} from "../steps.ts";
import { startNodeRed, type NodeRed } from "./server.ts";

const job = jobsOn<NodeRed>();

const Node = z.looseObject({ id: z.string(), type: z.string() });
const nodesOf = ({ api }: NodeRed): Promise<z.infer<typeof Node>[]> => api.get("/flows", z.array(Node));

/** Replaces all flows with one that holds these nodes, one under another. */
function startFrom({ api }: NodeRed, ...nodes: object[]): Promise<unknown> {
  const placed = nodes.map((node, index) => ({
    id: `node${index}`,
    z: "main",
    x: 200,
    y: 100 + 80 * index,
    wires: [],
    ...node,
  }));
  return api.send("POST", "/flows", [{ id: "main", type: "tab", label: "Main" }, ...placed]);
}

const NOTE = { type: "comment", name: "Ask before changing" };

const draggable = (name: string): Target => ({ role: "draggable", name, peer: { name } });
const CANVAS: Target = { hint: "scrollable", nth: -1, peer: { role: "img", nth: 1 } };
const DEPLOY: Script = [click(link("Deploy")), wait("Successfully deployed")];

const wireNodes = job({
  name: "place two nodes, wire them, configure one, and deploy",
  values: (n) => ({ name: `Reading ${100 + n}` }),
  prepare: (app) => startFrom(app),
  steps: ({ name }) => [
    goto("/"),
    drag(draggable("inject"), CANVAS, { x: 150, y: 100 }),
    drag(draggable("debug"), CANVAS, { x: 400, y: 100 }),
    drag({ hint: "port" }, { hint: "port", nth: 1 }),
    dblclick(draggable("timestamp")),
    fill(textbox("Name"), name),
    click(button("Done")),
    ...DEPLOY,
  ],
  async judge(app, { name }) {
    const [, inject, debug, ...others] = await nodesOf(app);
    assert.deepEqual(
      [inject?.type, inject?.name, inject?.wires, debug?.type, others],
      ["inject", name, [[debug?.id]], "debug", []],
    );
  },
});

const editFunction = job({
  name: "rewrite a function node's code",
  values: (n) => ({ node: `Convert ${100 + n}`, code: `msg.payload *= ${n + 2};\nreturn msg;` }),
  prepare: (app, { node }) => startFrom(app, { type: "function", name: node, func: "return msg;", outputs: 1 }, NOTE),
  steps: ({ node, code }) => [
    goto("/"),
    dblclick(draggable(node)),
    {
      ours: [fill({ role: "editor", name: "Editor content" }, code)],
      peer: [click({ name: "return msg;" }), press("Control+a"), type({ role: "code" }, code)],
    },
    click(button("Done")),
    ...DEPLOY,
  ],
  async judge(app, { node, code }) {
    assert.equal((await nodesOf(app)).find(({ name }) => name === node)?.func, code);
  },
});

const changeAddress = job({
  name: "change an endpoint's method and path",
  values: (n) => ({ node: `Orders ${100 + n}`, path: `/orders/v${n + 1}` }),
  prepare: (app, { node }) => startFrom(app, { type: "http in", name: node, method: "get", url: "/orders" }, NOTE),
  steps: ({ node, path }) => [
    goto("/"),
    dblclick(draggable(node)),
    select(combobox("Method"), "POST"),
    fill(textbox("URL"), path),
    click(button("Done")),
    ...DEPLOY,
  ],
  async judge(app, { node, path }) {
    const endpoint = (await nodesOf(app)).find(({ name }) => name === node);
    assert.deepEqual([endpoint?.method, endpoint?.url], ["post", path]);
  },
});

const addFlow = job({
  name: "add a flow, and name it",
  values: (n) => ({ name: `Greenhouse ${100 + n}` }),
  prepare: (app) => startFrom(app),
  steps: ({ name }) => [
    goto("/"),
    click(link("Add flow")),
    dblclick(link("Flow 1")),
    fill(textbox("Name"), name),
    click(button("Done")),
    ...DEPLOY,
  ],
  async judge(app, { name }) {
    assert.deepEqual(
      (await nodesOf(app)).map(({ label }) => label),
      ["Main", name],
    );
  },
});

const deleteNode = job({
  name: "delete one of three nodes",
  values: (n) => ({ node: `Old log ${100 + n}` }),
  prepare: (app, { node }) =>
    startFrom(app, ...["Errors", node, "Totals"].map((name) => ({ type: "debug", name, active: true }))),
  steps: ({ node }) => [goto("/"), click(draggable(node)), press("Delete"), ...DEPLOY],
  async judge(app) {
    assert.deepEqual(
      (await nodesOf(app)).flatMap(({ name }) => name ?? []),
      ["Errors", "Totals"],
    );
  },
});

export const nodeRed: Application<NodeRed> = {
  name: "node-red",
  start: startNodeRed,
  signIn: [goto("/"), fill(textbox("Username"), USERNAME), fill(textbox("Password"), PASSWORD), click(button("Login"))],
  jobs: [wireNodes, editFunction, changeAddress, addFlow, deleteNode],
  earlier: { release: "4.0.9", records: nodesOf },
};
