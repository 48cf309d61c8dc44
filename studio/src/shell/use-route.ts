import { useEffect, useState } from "preact/hooks";

/**
 * The fragment: `#chat=THREAD`, `#thread=THREAD`, `#inbox`, `#notes`, `#browsers`, `#procedures`, `#procedure=NAME`,
 * `#threads&FILTER`, `#teach`, `#teach=NAME`, `#save=THREAD`, or none for a new chat.
 */
export function useRoute(): URLSearchParams {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return new URLSearchParams(hash.slice(1));
}

export function routeTo(screen: "chat" | "thread" | "procedure" | "teach" | "save", id: string): string {
  return `#${screen}=${encodeURIComponent(id)}`;
}
