import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { jobsOn, type Application } from "../job.ts";
import {
  button,
  click,
  dblclick,
  fill,
  goto,
  menuitem,
  PASSWORD,
  press,
  rightClick,
  textbox,
  upload,
  wait,
  type Target,
} from "../steps.ts";
import { startJupyterLab, type JupyterLab } from "./server.ts";

const job = jobsOn<JupyterLab>();

/** Without `reset`, JupyterLab reopens whatever the last job left open. */
const START = goto("/lab?reset");
/** The editor of a cell or a file has no name. */
const EDITOR: Target = { hint: "code editor", nth: -1, peer: { role: "textbox", nth: -1 } };

const Lines = z.array(z.string()).transform((lines) => lines.join(""));
const Cell = z.object({ source: Lines, outputs: z.array(z.object({ text: Lines })) });

const textOf = ({ files }: JupyterLab, name: string): Promise<string> => readFile(join(files, name), "utf8");

async function cellsOf(app: JupyterLab, name: string): Promise<z.infer<typeof Cell>[]> {
  return z.object({ cells: z.array(Cell) }).parse(JSON.parse(await textOf(app, name))).cells;
}

function notebookOf(...sources: string[]): string {
  const cells = sources.map((source, index) => ({
    id: `cell-${index}`,
    cell_type: "code",
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  return JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 });
}

const newNotebook = job({
  name: "make a notebook, run a cell of several lines, and save it under a new name",
  values: (n) => ({
    name: `sums-${n}.ipynb`,
    code: `total = 0\nfor i in range(${n + 10}):\n    total += i\nprint("Sum", "is", total)`,
  }),
  steps: ({ name, code }) => [
    START,
    click(button("Python 3 (ipykernel)", { near: "Notebook", peer: button("Python 3 (ipykernel)") })),
    wait("| Idle"),
    fill(EDITOR, code),
    press("Shift+Enter"),
    wait("Sum is"),
    press("Control+s"),
    fill(textbox("File name"), name),
    press("Enter"),
  ],
  async judge(app, { name, code }) {
    const count = Number(/range\((\d+)/.exec(code)?.[1]);
    const [cell] = await cellsOf(app, name);
    assert.deepEqual(cell, { source: code, outputs: [{ text: `Sum is ${(count * (count - 1)) / 2}\n` }] });
  },
});

const runNotebook = job({
  name: "open a notebook, run all its cells, and save it",
  values: (n) => ({ name: `report-${n}.ipynb` }),
  prepare: ({ files }, { name }) =>
    writeFile(
      join(files, name),
      notebookOf("rows = open('sales.csv').readlines()", "print('Months', 'read:', len(rows) - 1)"),
    ),
  steps: ({ name }) => [
    START,
    dblclick({ name }),
    wait("| Idle"),
    click(menuitem("Run")),
    click(menuitem("Run All Cells")),
    wait("Months read:"),
    press("Control+s"),
  ],
  async judge(app, { name }) {
    assert.deepEqual((await cellsOf(app, name))[1]?.outputs, [{ text: "Months read: 3\n" }]);
  },
});

const editFile = job({
  name: "replace the text of a file",
  values: (n) => ({ name: `settings-${n}.py`, text: `def limit():\n    return ${n + 10}\n` }),
  prepare: ({ files }, { name }) => writeFile(join(files, name), "def limit():\n    return 0\n"),
  steps: ({ name, text }) => [START, dblclick({ name }), fill(EDITOR, text), press("Control+s")],
  async judge(app, { name, text }) {
    assert.equal(await textOf(app, name), text);
  },
});

const uploadFile = job({
  name: "upload a file",
  values: (n) => ({ name: `stock-${n}.csv`, text: `item,count\ntea,${n + 10}\n` }),
  steps: ({ name, text }) => [START, upload(button("Upload Files"), { name, text })],
  async judge(app, { name, text }) {
    assert.equal(await textOf(app, name), text);
  },
});

const deleteFile = job({
  name: "delete a file from its context menu",
  values: (n) => ({ name: `old-${n}.txt` }),
  prepare: ({ files }, { name }) => writeFile(join(files, name), "No longer needed.\n"),
  steps: ({ name }) => [START, rightClick({ name }), click(menuitem("Move to Trash")), click(button("Move to Trash"))],
  async judge({ files }, { name }) {
    assert.deepEqual(
      [name, "sales.csv"].map((file) => existsSync(join(files, file))),
      [false, true],
    );
  },
});

export const jupyterLab: Application<JupyterLab> = {
  name: "jupyterlab",
  start: startJupyterLab,
  signIn: [goto("/login"), fill(textbox("Password or token"), PASSWORD), click(button("Log in"))],
  jobs: [newNotebook, runNotebook, editFile, uploadFile, deleteFile],
  earlier: {
    release: "4.2.7",
    async records(app) {
      const entries = await readdir(app.files, { withFileTypes: true });
      return Promise.all(
        entries.filter((entry) => entry.isFile()).map(async ({ name }) => [name, await textOf(app, name)]),
      );
    },
  },
};
