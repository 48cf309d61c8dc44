// Spans for whatever OpenTelemetry SDK the program has registered. Without one, all of this does nothing.
import { context, propagation, SpanKind, SpanStatusCode, trace, type Attributes } from "@opentelemetry/api";
import { asWindowseatError } from "@windowseat/protocol";

interface SpanOptions<T> {
  /** Only our own fixed words and ids. Never a URL, a message, or anything else that a page or a model wrote. */
  attributes?: Attributes;
  kind?: "CLIENT" | "SERVER";
  /** The headers of the request that this span continues. */
  from?: Record<string, string>;
  /** For work that answers with its failure: the error's code. */
  codeOf?: (answer: T) => string | undefined;
}

export function traced<T>(name: string, options: SpanOptions<T>, work: () => Promise<T>): Promise<T> {
  const { attributes, kind, from, codeOf } = options;
  const parent = from && !trace.getActiveSpan() ? propagation.extract(context.active(), from) : context.active();
  const spanOptions = { attributes, kind: SpanKind[kind ?? "INTERNAL"] };
  return trace.getTracer("windowseat").startActiveSpan(name, spanOptions, parent, async (span) => {
    const fail = (code: string | undefined): void => {
      if (code) span.setAttribute("error.type", code).setStatus({ code: SpanStatusCode.ERROR });
    };
    try {
      const answer = await work();
      fail(codeOf?.(answer));
      return answer;
    } catch (error) {
      fail(asWindowseatError(error).code);
      throw error;
    } finally {
      span.end();
    }
  });
}

/** The headers by which a server continues the current trace. */
export function traceHeaders(): Record<string, string> {
  const headers = {};
  propagation.inject(context.active(), headers);
  return headers;
}

/** Work that waits in a queue would otherwise join the trace of whatever ran before it. */
export function inCurrentTrace<T>(work: () => T): () => T {
  return context.bind(context.active(), work);
}
