import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { z } from "zod";
import { jobsOn, type Application } from "../job.ts";
import { USERNAME } from "../server.ts";
import {
  button,
  check,
  checkbox,
  click,
  combobox,
  fill,
  goto,
  link,
  PASSWORD,
  select,
  spinbutton,
  textbox,
} from "../steps.ts";
import { startSyncthing, type Syncthing } from "./server.ts";

const job = jobsOn<Syncthing>();

const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** An id in the short form, without check digits: 52 letters, of which the last holds one bit. */
function deviceId(seed: string): string {
  const bytes = createHash("sha512").update(seed).digest().subarray(0, 51);
  return `${Array.from(bytes, (byte) => BASE32[byte % 32]).join("")}A`;
}

const Folder = z.object({
  id: z.string(),
  label: z.string(),
  path: z.string(),
  devices: z.array(z.object({ deviceID: z.string() })),
  versioning: z.object({ type: z.string(), params: z.record(z.string(), z.string()) }),
});
const Device = z.object({ deviceID: z.string(), name: z.string() });

async function folderNamed({ api }: Syncthing, label: string): Promise<z.infer<typeof Folder>> {
  const folder = (await api.get("/config/folders", z.array(Folder))).find((candidate) => candidate.label === label);
  assert.ok(folder, `No folder is named "${label}".`);
  return folder;
}

async function deviceNamed({ api }: Syncthing, name: string): Promise<string> {
  const device = (await api.get("/config/devices", z.array(Device))).find((candidate) => candidate.name === name);
  assert.ok(device, `No device is named "${name}".`);
  return device.deviceID;
}

/** Syncthing saves a change some seconds later, and its page then draws everything anew, so that is waited for. */
async function add({ api, folder }: Syncthing, list: string, name: string, item: object): Promise<void> {
  await api.send("POST", `/config/${list}`, item);
  const isSaved = async (): Promise<void> =>
    assert.ok((await readFile(join(folder, "config/config.xml"), "utf8")).includes(name));
  await pRetry(isSaved, { retries: 100, factor: 1, minTimeout: 300 });
}

function makeFolder(app: Syncthing, label: string): Promise<void> {
  const id = label.toLowerCase().replace(" ", "-");
  return add(app, "folders", label, { id, label, path: `~/${id}` });
}

const addFolder = job({
  name: "add a folder that keeps old versions",
  values: (n) => ({ label: `Photos ${100 + n}`, path: `~/photos-${100 + n}`, versions: String(n + 6) }),
  steps: ({ label, path, versions }) => [
    goto("/"),
    click(button("Add Folder")),
    fill(textbox("Folder Label"), label),
    fill(combobox("Folder Path"), path),
    click(link("File Versioning")),
    select({ role: "combobox", near: "No File Versioning" }, "Simple File Versioning"),
    fill(spinbutton("Keep Versions"), versions),
    click(button("Save")),
  ],
  async judge(app, { label, path, versions }) {
    const { path: saved, versioning } = await folderNamed(app, label);
    assert.deepEqual([saved, versioning.type, versioning.params.keep], [path, "simple", versions]);
  },
});

const addDevice = job({
  name: "add a remote device",
  values: (n) => ({ id: deviceId(`laptop ${n}`), name: `Laptop ${100 + n}` }),
  steps: ({ id, name }) => [
    goto("/"),
    click(button("Add Remote Device")),
    fill(combobox("Device ID"), id),
    fill(textbox("Device Name"), name),
    click(button("Save")),
  ],
  async judge(app, { id, name }) {
    const { id: long } = await app.api.get(`/svc/deviceid?id=${id}`, z.object({ id: z.string() }));
    assert.equal(await deviceNamed(app, name), long);
  },
});

const shareFolder = job({
  name: "share a folder with a device",
  values: (n) => ({ folder: `Invoices ${100 + n}`, device: `Office ${100 + n}` }),
  async prepare(app, { folder, device }) {
    await add(app, "devices", device, { deviceID: deviceId(device), name: device });
    await makeFolder(app, folder);
  },
  steps: ({ folder, device }) => [
    goto("/"),
    click(button(folder)),
    click(button("Edit")),
    click(link("Sharing")),
    check(checkbox(device)),
    click(button("Save")),
  ],
  async judge(app, { folder, device }) {
    const { myID } = await app.api.get("/system/status", z.object({ myID: z.string() }));
    const others = (await folderNamed(app, folder)).devices.filter(({ deviceID }) => deviceID !== myID);
    assert.deepEqual(others, [{ deviceID: await deviceNamed(app, device) }]);
  },
});

const ignoreFiles = job({
  name: "make a folder ignore some files",
  values: (n) => ({ folder: `Projects ${100 + n}`, pattern: `*.tmp${n}` }),
  prepare: (app, { folder }) => makeFolder(app, folder),
  steps: ({ folder, pattern }) => [
    goto("/"),
    click(button(folder)),
    click(button("Edit")),
    click(link("Ignore Patterns")),
    fill({ role: "textbox", near: "Enter ignore patterns" }, pattern),
    click(button("Save")),
  ],
  async judge(app, { folder, pattern }) {
    const { id } = await folderNamed(app, folder);
    assert.deepEqual(await app.api.get(`/db/ignores?folder=${id}`, z.object({ ignore: z.unknown() })), {
      ignore: [pattern],
    });
  },
});

const limitRates = job({
  name: "limit the transfer rates",
  values: (n) => ({ incoming: String(1000 + n), outgoing: String(500 + n) }),
  steps: ({ incoming, outgoing }) => [
    goto("/"),
    click(link("Actions")),
    click(link("Settings")),
    click(link("Connections")),
    fill(spinbutton("Incoming Rate Limit"), incoming),
    fill(spinbutton("Outgoing Rate Limit"), outgoing),
    click(button("Save")),
  ],
  async judge({ api }, { incoming, outgoing }) {
    const options = await api.get("/config/options", z.object({ maxRecvKbps: z.number(), maxSendKbps: z.number() }));
    assert.deepEqual(options, { maxRecvKbps: Number(incoming), maxSendKbps: Number(outgoing) });
  },
});

export const syncthing: Application<Syncthing> = {
  name: "syncthing",
  start: startSyncthing,
  signIn: [goto("/"), fill(textbox("User"), USERNAME), fill(textbox("Password"), PASSWORD), click(button("Log In"))],
  jobs: [addFolder, addDevice, shareFolder, ignoreFiles, limitRates],
  earlier: {
    release: "1.30.0",
    async records({ api }) {
      const folders = await api.get("/config/folders", z.array(Folder));
      const paths = ["/config", ...folders.map(({ id }) => `/db/ignores?folder=${id}`)];
      return Promise.all(paths.map((path) => api.get(path, z.unknown())));
    },
  },
};
