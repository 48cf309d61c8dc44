import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";

/** A stand-in model for another process. The last human message lists tool calls as JSON, which it makes one by one. */
export class ObedientModel extends BaseChatModel {
  _llmType() {
    return "obedient";
  }

  override bindTools() {
    return this;
  }

  async _generate(messages) {
    const asked = messages.findLastIndex((each) => HumanMessage.isInstance(each) && each.text.startsWith("[["));
    const made = messages.slice(asked).filter((each) => AIMessage.isInstance(each)).length;
    const [name, args] = JSON.parse(messages[asked].text)[made] ?? [];
    const tool_calls = name ? [{ id: crypto.randomUUID(), name, args }] : [];
    const message = new AIMessage({ content: name ? "" : "Done.", tool_calls });
    return { generations: [{ text: message.text, message }] };
  }
}
