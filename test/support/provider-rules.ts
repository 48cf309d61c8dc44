import { z } from "zod";

// What each provider's API reference and SDK types allow in a request, as far as these tests reach.

const text = z.looseObject({ type: z.literal("text"), text: z.string().min(1) });
const dataUrl = z.string().regex(/^data:image\/(png|jpeg|gif|webp);base64,[\w+/=]+$/);
const textOr = (...blocks: z.ZodType[]) => z.union([z.string(), z.array(z.union([text, ...blocks]))]);
const toolName = z.string().regex(/^[\w-]{1,64}$/);
const parameters = z
  .looseObject({ type: z.literal("object") })
  .refine((schema) => !["oneOf", "anyOf", "allOf"].some((key) => key in schema), "no union at the top level");
const functionTools = z.array(
  z.object({ type: z.literal("function"), function: z.object({ name: toolName, parameters }) }),
);

/** Each call is answered once, before anything else is said. */
function callsAreAnswered(entries: { calls?: string[]; answers?: string }[]) {
  const open = new Set<string>();
  for (const { calls = [], answers } of entries) {
    if (answers === undefined ? open.size > 0 : !open.delete(answers)) return false;
    for (const id of calls) open.add(id);
  }
  return open.size === 0;
}
const UNANSWERED = "each tool call needs one result, immediately after it";

const anthropicImage = z.strictObject({
  type: z.literal("image"),
  source: z.strictObject({
    type: z.literal("base64"),
    media_type: z.enum(["image/jpeg", "image/png", "image/gif", "image/webp"]),
    data: z.base64(),
  }),
});
const anthropicBlock = z.union([
  text,
  anthropicImage,
  z.object({ type: z.literal("tool_use"), id: toolName, name: toolName, input: z.looseObject({}) }),
  z.object({ type: z.literal("tool_result"), tool_use_id: z.string(), content: textOr(anthropicImage) }),
]);

export const anthropicRequest = z.object({
  max_tokens: z.int(),
  system: textOr().optional(),
  tools: z.array(z.object({ name: toolName, input_schema: parameters })),
  messages: z
    .array(z.object({ role: z.enum(["user", "assistant"]), content: z.union([z.string(), z.array(anthropicBlock)]) }))
    .refine((messages) => {
      const entries = messages.flatMap(({ role, content }) => {
        if (typeof content === "string") return [{}];
        if (role === "assistant")
          return [{ calls: content.flatMap((each) => (each.type === "tool_use" ? each.id : [])) }];
        return content.map((each) => (each.type === "tool_result" ? { answers: each.tool_use_id } : {}));
      });
      return callsAreAnswered(entries);
    }, UNANSWERED),
});

const completionsMessage = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer"]), content: textOr() }),
  z.object({
    role: z.literal("user"),
    content: textOr(z.object({ type: z.literal("image_url"), image_url: z.object({ url: dataUrl }) })),
  }),
  z.object({
    role: z.literal("assistant"),
    content: textOr().nullish(),
    tool_calls: z.array(z.object({ id: z.string(), function: z.object({ arguments: z.string() }) })).optional(),
  }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: textOr() }),
]);

export const completionsRequest = z.object({
  tools: functionTools,
  messages: z.array(completionsMessage).refine((messages) => {
    const entries = messages.map((message) => ({
      calls: message.role === "assistant" ? message.tool_calls?.map(({ id }) => id) : [],
      answers: message.role === "tool" ? message.tool_call_id : undefined,
    }));
    return callsAreAnswered(entries);
  }, UNANSWERED),
});

const responsesPart = z.union([
  z.object({ type: z.enum(["input_text", "output_text"]), text: z.string() }),
  z.object({ type: z.literal("input_image"), image_url: dataUrl }),
]);
const responsesContent = z.union([z.string(), z.array(responsesPart)]);
const responsesItem = z.union([
  z.object({ type: z.literal("message"), role: z.string(), content: responsesContent }),
  z.object({ type: z.literal("function_call"), call_id: z.string(), arguments: z.string() }),
  z.object({ type: z.literal("function_call_output"), call_id: z.string(), output: responsesContent }),
]);

export const responsesRequest = z.object({
  // Strict mode needs every field to be required, which ours are not.
  tools: z.array(z.object({ name: toolName, parameters, strict: z.literal(false).nullish() })),
  input: z.array(responsesItem).refine((items) => {
    const ids = (type: string) =>
      items.flatMap((item) => (item.type === type && "call_id" in item ? item.call_id : []));
    return ids("function_call").sort().join() === ids("function_call_output").sort().join();
  }, "each function call needs one output"),
});

export const ollamaRequest = z.object({
  tools: functionTools,
  messages: z.array(z.object({ role: z.string(), content: z.string(), images: z.array(z.base64()).optional() })),
});
