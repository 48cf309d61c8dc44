import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { actionSchema } from "./actions.ts";
import { TOOLS } from "./tools.ts";

const PAGE = `${import.meta.dirname}/../../../docs/tools.md`;
const TARGET = ["id", "role", "name"];

const jsonOf = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const code = (text) => `\`${text}\``;

function typeOf(field) {
  const { type, enum: choices, minimum, maximum = Infinity, maxLength, maxItems } = field.anyOf?.[0] ?? field;
  const most = maxLength ?? maxItems ?? (maximum < Number.MAX_SAFE_INTEGER ? maximum : undefined);
  const limits = [minimum > 0 && `from ${minimum}`, most && `up to ${most.toLocaleString("en")}`].filter(Boolean);
  return choices?.map(code).join(", ") ?? [type, ...limits].join(", ");
}

function fieldsOf({ input, parameters }) {
  const rows = Object.entries(jsonOf(input).properties).map(([name, field]) => [
    code(name),
    typeOf(field),
    field.description ?? parameters.properties[name].description,
  ]);
  return table(["field", "type", "meaning"], rows);
}

function opOf({ properties: { op, ...fields }, required, description }) {
  const takesTarget = TARGET.every((name) => name in fields);
  const listed = Object.entries(fields)
    .filter(([name]) => !takesTarget || !TARGET.includes(name))
    .map(([name, field]) => {
      const given = typeof field.default === "object" ? undefined : field.default;
      return code(required.includes(name) ? name : given === undefined ? `${name}?` : `${name} = ${given}`);
    });
  return [
    (op.enum ?? [op.const]).map(code).join(", "),
    [...(takesTarget ? ["a target"] : []), ...listed].join(", "),
    description,
  ];
}

test("the manual's tables of fields are those of the schemas", async () => {
  const ops = table(
    ["op", "fields", "meaning"],
    actionSchema.options.map((option) => opOf(jsonOf(option))),
  );
  const page = readFileSync(PAGE, "utf8");
  const generated = page.replace(
    /<!-- (\w+) -->[^]*?<!-- end -->/g,
    (_, name) => `<!-- ${name} -->\n\n${name === "ops" ? ops : fieldsOf(TOOLS[name])}\n\n<!-- end -->`,
  );
  expect([...page.matchAll(/<!-- (browser_\w+) -->/g)].map(([, name]) => name)).toEqual(Object.keys(TOOLS));
  await expect(generated).toMatchFileSnapshot(PAGE);
});
