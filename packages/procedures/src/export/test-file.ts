import type { Definition, Secrets } from "@windowseat/protocol";
import { literal, string } from "./literals.ts";
import { supportFor } from "./support.ts";

/** A definition can be spread into it. Of its secrets, only names and kinds reach the file. */
export interface ExportOptions extends Partial<Pick<Definition, "viewport" | "locale" | "timeZone">> {
  title: string;
  secrets: Secrets;
}

interface TestParts {
  /** The test's statements. */
  lines: string[];
  /** Functions that they call, other than those of the support. */
  definitions?: string[];
  /** The environment variables that the file reads. */
  variables: string[];
}

/** A whole `@playwright/test` file, which is both JavaScript and TypeScript. */
export function testFile(
  { lines, definitions = [], variables }: TestParts,
  { title, viewport, locale, timeZone }: ExportOptions,
): string {
  const code = lines.map((line) => `  ${line}\n`).join("");
  const { imports, functions } = supportFor([code, ...definitions].join("\n"));
  const settings = literal({ viewport, locale, timezoneId: timeZone });
  const sections = [
    [...imports, `import { expect, test } from "@playwright/test";`].join("\n"),
    settings !== "{}" && `test.use(${settings});`,
    variables.length > 0 && `// Reads the environment variables ${variables.map(string).join(", ")}.`,
    `test(${string(title)}, async ({ ${/\bcontext\b/.test(code) ? "context, " : ""}page }) => {\n${code}});`,
    ...definitions,
    ...functions,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
