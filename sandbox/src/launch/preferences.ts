import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Workspace, giveToBrowser, makeBrowserFolder } from "../profile/workspace.ts";

/** These hold with and without the jail. */
const PREFERENCES = {
  credentials_enable_service: false,
  credentials_enable_autosignin: false,
  profile: { password_manager_leak_detection: false },
  autofill: { profile_enabled: false, credit_card_enabled: false },
  net: { network_prediction_options: 2 },
  webrtc: { ip_handling_policy: "disable_non_proxied_udp" },
  alternate_error_pages: { enabled: false },
  browser: { enable_spellchecking: false },
  spellcheck: { dictionaries: [], dictionary: "" },
  safebrowsing: { enabled: false },
  search: { suggest_enabled: false },
  signin: { allowed: false, allowed_on_next_startup: false },
  translate: { enabled: false },
  // No snapshot can read Chromium's viewer, and an application can read a download.
  plugins: { always_open_pdf_externally: true },
  // Otherwise closing the last window deletes the session cookies. With no startup window, no tab is restored.
  session: { restore_on_startup: 1 },
};

/** Chromium reads policies only from /etc, so these hold only in the jail. */
const POLICIES = {
  URLBlocklist: ["file://*", "chrome://*", "view-source:*"],
};

const LOCAL_CA_FOLDERS = [
  "/usr/local/share/ca-certificates",
  "/etc/pki/ca-trust/source/anchors",
  "/etc/ca-certificates/trust-source/anchors",
];

/** Runs before the browser does, on a profile unpacked without links, so no path here can lead elsewhere. */
export async function writePreferences(workspace: Workspace): Promise<void> {
  const preferences = join(workspace.profile, "Default", "Preferences");
  await makeBrowserFolder(join(workspace.profile, "Default"));
  await writeFile(preferences, JSON.stringify(PREFERENCES));
  await giveToBrowser(preferences);
  await writeFile(workspace.policyFile, JSON.stringify({ ...POLICIES, CACertificates: await companyCertificates() }));
  await giveToBrowser(workspace.policyFile);
}

/** As with Node and the system's own tools, a file that cannot be read adds nothing. */
async function companyCertificates(): Promise<string[]> {
  const files = process.env.NODE_EXTRA_CA_CERTS ? [process.env.NODE_EXTRA_CA_CERTS] : [];
  for (const folder of LOCAL_CA_FOLDERS) {
    const names = await readdir(folder, { recursive: true }).catch(() => []);
    files.push(...names.map((name) => join(folder, name)));
  }
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8").catch(() => "")));
  const blocks = texts.join("\n").matchAll(/-----BEGIN CERTIFICATE-----([^-]+)-----END/g);
  return [...new Set(Array.from(blocks, ([, base64 = ""]) => base64.replace(/\s/g, "")))];
}
