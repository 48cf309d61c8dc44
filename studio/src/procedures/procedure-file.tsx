import type { ProcedureInfo } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../icon.tsx";

/** The text with its lines numbered, scrolled to the one at fault. */
function FaultyText({ yaml, line }: { yaml: string; line: number }): VNode {
  const text = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const marked = text.current?.querySelector("mark");
    if (marked) text.current?.scrollTo({ top: marked.offsetTop - text.current.clientHeight / 2 });
  }, [line]);
  return (
    <pre ref={text} class="numbered" tabIndex={0}>
      {yaml.split(/\r?\n/).map((words, index) => (index + 1 === line ? <mark>{words}</mark> : <span>{words}</span>))}
    </pre>
  );
}

export function ProcedureFile({ procedure: { path, yaml, error, fault } }: { procedure: ProcedureInfo }): VNode {
  return (
    <details class="entry part procedure-file" open={error !== undefined}>
      <summary>
        <span class="entry-words">
          <strong>YAML</strong>
          <small class="muted">{path}</small>
        </span>
        <Icon name="chevron" />
      </summary>
      {fault && yaml ? (
        <FaultyText yaml={yaml} line={fault.line} />
      ) : (
        <pre tabIndex={0}>{yaml || "The file is empty, or cannot be read."}</pre>
      )}
    </details>
  );
}
