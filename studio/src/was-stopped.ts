/** Whether a result with an error only says that a person stopped the call or took over, which is no failure. */
export function wasStopped(result: string): boolean {
  return ["cancelled", "in_handoff"].includes(/^Error \((\w+)\): /m.exec(result)?.[1] ?? "");
}
