import { useEffect, useState } from "preact/hooks";

const STORED = "windowseat.key.v1";

/** Moves the token of a `dev` link out of the address bar, where it could be seen or shared. */
function currentKey(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    localStorage.setItem(STORED, given);
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem(STORED) ?? "";
}

/** An empty key signs out, in every tab. */
export function useApiKey(): [string, (key: string) => void] {
  const [key, setKey] = useState(currentKey);
  useEffect(() => {
    const update = (): void => setKey(currentKey());
    const listening = new AbortController();
    for (const type of ["hashchange", "storage"]) addEventListener(type, update, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return [
    key,
    (entered) => {
      if (entered) localStorage.setItem(STORED, entered);
      else localStorage.removeItem(STORED);
      setKey(entered);
    },
  ];
}
