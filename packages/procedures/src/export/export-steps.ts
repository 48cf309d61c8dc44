import type { Definition, RecordedStep } from "@windowseat/protocol";
import { Body } from "./body.ts";
import { Environment } from "./environment.ts";
import { literal, string } from "./literals.ts";
import { movesOf } from "./moves.ts";
import { supportFor } from "./support.ts";

/** A definition can be spread into it. Of its secrets, only names and kinds reach the file. */
export interface ExportOptions extends Partial<Pick<Definition, "viewport" | "locale" | "timeZone">> {
  title: string;
  secrets: Definition["secrets"];
}

/** Playwright's limit for one test, and the share of it that a recording may take before the file asks for more. */
const TEST_TIMEOUT_MS = 30_000;
const HEADROOM = 4;

/** A thread's steps as a `@playwright/test` file, which is both JavaScript and TypeScript. */
export function exportSteps(
  steps: RecordedStep[],
  { title, secrets, viewport, locale, timeZone }: ExportOptions,
): string {
  const environment = new Environment(secrets);
  const body = new Body(environment);
  const moves = movesOf(steps);
  for (const [index, move] of moves.entries()) body.add(move, moves[index + 1]);

  const timeout = Math.ceil((HEADROOM * moves.reduce((sum, { step }) => sum + step.ms, 0)) / 1000) * 1000;
  const lines = [
    ...(timeout > TEST_TIMEOUT_MS ? [`test.setTimeout(${timeout});`] : []),
    ...(steps.some(({ retrace }) => retrace?.closedRoots) ? ["await openShadowRoots(context);"] : []),
    ...body.lines,
  ];
  const code = lines.map((line) => `  ${line}\n`).join("");
  const { imports, functions } = supportFor(code);
  const settings = literal({ viewport, locale, timezoneId: timeZone });
  const variables = [...environment.variables].map(string).join(", ");
  const sections = [
    [...imports, `import { expect, test } from "@playwright/test";`].join("\n"),
    settings !== "{}" && `test.use(${settings});`,
    variables && `// Reads the environment variables ${variables}.`,
    `test(${string(title)}, async ({ ${/\bcontext\b/.test(code) ? "context, " : ""}page }) => {\n${code}});`,
    ...functions,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
