import { paramsSchema, parseOrThrow, type GivenFile, type Params } from "@windowseat/protocol";

/** A `File` among a procedure's parameters travels beside them, and the parameter gives its name. */
export async function paramsWithFiles(given: object): Promise<{ params: Params; files: GivenFile[] }> {
  const named = JSON.stringify(given, (_, value: unknown) => (value instanceof File ? value.name : value));
  const files = [...new Set(Object.values(given).flat())].filter((value) => value instanceof File);
  return {
    params: parseOrThrow(paramsSchema, JSON.parse(named), { subject: "params" }),
    files: await Promise.all(
      files.map(async (file) => ({
        name: file.name,
        base64: Buffer.from(await file.arrayBuffer()).toString("base64"),
      })),
    ),
  };
}
