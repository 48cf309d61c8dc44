import type { Outputs as Values, ProcedureOutput } from "@windowseat/protocol";
import type { VNode } from "preact";
import { count } from "../figures.ts";

const MOST_ROWS_SHOWN = 200;

function Value({ name, value }: { name: string; value: ProcedureOutput }): VNode {
  if (value.length === 0) return <span class="muted">Empty</span>;
  if (typeof value === "string") return <>{value}</>;
  const rows = value.slice(0, MOST_ROWS_SHOWN);
  const columns = typeof rows[0] === "object" ? Object.keys(rows[0]) : [];
  return (
    <div class="output-rows" role="group" aria-label={name} tabIndex={0}>
      <table>
        <caption>
          {rows.length < value.length && `The first ${rows.length} of `}
          {count(value.length, columns.length > 0 ? "row" : "item")}
        </caption>
        {columns.length > 0 && (
          <tr>
            {columns.map((column) => (
              <th>{column}</th>
            ))}
          </tr>
        )}
        {rows.map((row) => (
          <tr>
            {(typeof row === "string" ? [row] : columns.map((column) => row[column])).map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

export function Outputs({ outputs }: { outputs: Values }): VNode | null {
  if (Object.keys(outputs).length === 0) return null;
  return (
    <section class="evidence outputs" aria-label="Outputs">
      <dl>
        {Object.entries(outputs).map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>
              <Value name={name} value={value} />
            </dd>
          </>
        ))}
      </dl>
    </section>
  );
}
