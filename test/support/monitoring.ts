/** A server's own series, by their names without `windowseat_`. */
export async function metricsOf(url: string, key: string): Promise<Record<string, number>> {
  const text = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } })).text();
  return Object.fromEntries(
    [...text.matchAll(/^windowseat_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

/** The whole lines of JSON that a server has logged so far. */
export function logOf({ printed }) {
  return (printed.stderr.match(/^\{.*\n/gm) ?? []).map((line) => JSON.parse(line));
}
