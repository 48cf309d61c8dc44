// Test files share their workers, since loading LangChain and Playwright takes longer than most files do.
// Installed packages and the bundle stay loaded. Our own modules, the environment and the clock start afresh.
import { afterAll, vi } from "vitest";

const environment = { ...process.env };
vi.resetModules();

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
});
