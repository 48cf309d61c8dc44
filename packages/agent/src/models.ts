import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { messageOf, WindowseatError } from "@windowseat/protocol";

interface Provider {
  /** Each entry lists variables of which one must be set. */
  needs: string[][];
  load(model: string): Promise<BaseChatModel>;
}

/** Each client is imported when it is named, as loading all of them would slow every start. */
const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    needs: [["ANTHROPIC_API_KEY"]],
    load: async (model) => new (await import("@langchain/anthropic")).ChatAnthropic({ model }),
  },
  openai: {
    needs: [["OPENAI_API_KEY"]],
    load: async (model) => new (await import("@langchain/openai")).ChatOpenAI({ model }),
  },
  azure_openai: {
    needs: [
      ["AZURE_OPENAI_API_KEY"],
      ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_INSTANCE_NAME", "AZURE_OPENAI_BASE_PATH"],
      ["AZURE_OPENAI_API_VERSION"],
    ],
    load: async (model) =>
      new (await import("@langchain/openai")).AzureChatOpenAI({ model, azureOpenAIApiDeploymentName: model }),
  },
  ollama: {
    needs: [],
    load: async (model) => new (await import("@langchain/ollama")).ChatOllama({ model }),
  },
};

export function isKnownProvider(name: string): boolean {
  return Object.hasOwn(PROVIDERS, name.trim().split(":")[0] ?? "");
}

/** The chat model that `provider:model` names, as WINDOWSEAT_MODEL does. */
export async function loadModel(name: string): Promise<BaseChatModel> {
  // Ollama's model names have colons of their own.
  const [prefix = "", ...rest] = name.trim().split(":");
  const model = rest.join(":").trim();
  const provider = Object.hasOwn(PROVIDERS, prefix) ? PROVIDERS[prefix] : undefined;
  if (!provider || !model) {
    throw new WindowseatError(
      "bad_option",
      `${JSON.stringify(name)} names no model. Set WINDOWSEAT_MODEL to PROVIDER:MODEL, such as ` +
        `anthropic:claude-sonnet-4-5. The providers are ${Object.keys(PROVIDERS).join(", ")}.`,
    );
  }
  const missing = provider.needs.filter((names) => !names.some((each) => process.env[each])).map(([first]) => first);
  if (missing.length > 0) {
    throw new WindowseatError("setup", `The model ${name} cannot start. Set ${missing.join(" and ")}, and try again.`);
  }
  try {
    return await provider.load(model);
  } catch (error) {
    const remedy = "Check that its LangChain package is installed, and its variables.";
    throw new WindowseatError("setup", `The model ${name} cannot start: ${messageOf(error)}. ${remedy}`, {
      cause: error,
    });
  }
}
