// Registers OpenTelemetry's own SDK, which writes each span as a line of JSON to the file in SPANS.
import { appendFileSync } from "node:fs";
import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";

const exporter = {
  export(spans, done) {
    for (const span of spans) {
      const { name, attributes, events, status, parentSpanContext } = span;
      const line = {
        ...span.spanContext(),
        parent: parentSpanContext?.spanId,
        pid: process.pid,
        name,
        attributes,
        events,
        status,
      };
      appendFileSync(process.env.SPANS, `${JSON.stringify(line)}\n`);
    }
    done({ code: 0 });
  },
  shutdown: async () => {},
};
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
