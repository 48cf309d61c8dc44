import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { create, list } from "tar";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/harness.ts";
import { packProfile, unpackProfile } from "./archive.ts";
import { Workspace } from "./workspace.ts";

function folderWith(...files) {
  const folder = temporaryFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "x".repeat(100_000));
  }
  return folder;
}

async function pathsIn(input) {
  const paths = [];
  if (input.length > 0) await list({ input, onEntry: ({ path }) => void paths.push(path) });
  return paths.sort((a, b) => a.localeCompare(b));
}

test("site data is packed; links, caches, cookies and old tabs are not", async () => {
  const outside = folderWith("secret");
  const names = ["IndexedDB/Cache", "Cache/a", "Code Cache/a", "Cookies", "Network/Cookies-journal", "Sessions/a"];
  const profile = folderWith(...names.map((name) => `Default/${name}`));
  symlinkSync(outside, join(profile, "Default/folder-link"));
  symlinkSync(join(outside, "secret"), join(profile, "Default/file-link"));
  const kept = ["Default/", "Default/IndexedDB/", "Default/IndexedDB/Cache", "Default/Network/"];
  expect(await pathsIn(await packProfile(profile))).toEqual(kept);
});

test("a profile that is itself a link packs and unpacks as nothing", async () => {
  const profile = temporaryFolder();
  symlinkSync(folderWith("secret"), join(profile, "Default"));
  const target = temporaryFolder();
  await unpackProfile(await packProfile(profile), target);
  expect(readdirSync(target)).toEqual([]);
});

test("a link is not unpacked", async () => {
  const profile = folderWith("Default/file");
  symlinkSync("file", join(profile, "Default/Preferences"));
  const target = temporaryFolder();
  await unpackProfile(await buffer(create({ cwd: profile }, ["Default"])), target);
  expect(readdirSync(join(target, "Default"))).toEqual(["file"]);
});

test("a profile past the limit is refused", async () => {
  await expect(packProfile(folderWith("Default/a", "Default/b"), 150_000)).rejects.toMatchObject({ code: "too_large" });
});

test("a pointer is followed only to a workspace", async () => {
  const link = join(temporaryFolder(), "windowseat-link");
  symlinkSync(temporaryFolder(), link);
  expect(await Workspace.find(link)).toBeUndefined();
  expect(await Workspace.find(temporaryFolder())).toBeUndefined();
});
