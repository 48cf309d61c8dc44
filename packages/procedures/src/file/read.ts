import { readYaml } from "@windowseat/yaml-file";
import { FORMAT, procedureSchema, type Procedure } from "./format.ts";
import { mapTexts, paramsIn } from "./template.ts";

/** @throws {WindowseatError} `bad_input`, with the line at fault. */
export function readProcedure(yaml: string, file: string): Procedure {
  const { data, refuseAt } = readYaml(yaml, file, procedureSchema, FORMAT);
  for (const [index, step] of data.steps.entries()) {
    mapTexts(step, (text, key) => {
      const unknown = paramsIn(text).find((name) => !Object.hasOwn(data.params, name));
      if (unknown === undefined) return text;
      return refuseAt(["steps", index, key], `{{${unknown}}} is not under params (a secret is "secret: ${unknown}")`);
    });
  }
  return data;
}
