import { afterEach, expect, test, vi } from "vitest";
import { loadModel } from "./models.ts";

afterEach(() => vi.unstubAllEnvs());

test.each(["gpt-5", "openai:", "bard:big", "constructor:x"])("%s is refused with the form of a name", async (name) => {
  await expect(loadModel(name)).rejects.toThrow(/PROVIDER:MODEL.*anthropic, openai, azure_openai, ollama/);
});

test.each([
  ["anthropic:m", "ANTHROPIC_API_KEY"],
  ["openai:m", "OPENAI_API_KEY"],
  ["azure_openai:m", "AZURE_OPENAI_API_VERSION"],
])("%s names %s when it is missing", async (name, variable) => {
  vi.stubEnv(variable, "");
  await expect(loadModel(name)).rejects.toThrow(variable);
});

test("an Ollama model keeps its tag", async () => {
  expect(await loadModel(" ollama:qwen3:8b ")).toMatchObject({ model: "qwen3:8b" });
});
