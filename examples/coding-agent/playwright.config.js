import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const installed = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default {
  testDir: "generated",
  outputDir: "generated/results",
  reporter: "list",
  expect: { timeout: 2000 },
  // Without a path, Playwright takes the browser that `npx playwright install` fetched.
  use: { launchOptions: { executablePath: process.env.WINDOWSEAT_CHROMIUM || installed.find(existsSync) } },
};
