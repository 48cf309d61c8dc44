// A thread as one HTML file. It leaves out what the model was shown, which quotes a handoff's note and requests.
import type { TimelineEntry } from "@windowseat/protocol";
import { duration } from "../figures.ts";
import { lookOf } from "../outcomes.ts";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const STYLE = `:root { color-scheme: light dark }
body { max-width: 900px; margin: 24px auto; padding: 0 16px; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
ol { padding: 0; list-style-position: inside }
li { padding: 12px 0; border-top: 1px solid #8886 }
li p { margin: 4px 0; white-space: pre-wrap }
li p::first-letter { text-transform: uppercase }
img { display: block; max-width: 100%; margin-top: 8px; outline: 1px solid #8886 }
.failed { color: light-dark(#b3261e, #ff9f97) }`;

const escaped = (text: string): string => text.replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const isOfHandoff = ({ tool }: TimelineEntry): boolean =>
  tool === "browser_handoff" || tool === "take_over" || tool === "handoff_end";

/** A call that did not run may show the page just as a person left it. */
export const hasTicketPicture = (entry: TimelineEntry): boolean =>
  entry.hasThumbnail && entry.outcome !== "refused" && !isOfHandoff(entry);

function stepsOf(entry: TimelineEntry, hadHandoff: boolean): { did: string; error?: string }[] {
  // A job's summary can be a handoff's reason, or repeat its note. What held a step back can become a reason too.
  if (entry.tool === "job_end" && hadHandoff) return [{ did: "the job ended" }];
  return isOfHandoff(entry) || entry.outcome === "held" ? entry.steps.map(({ did }) => ({ did })) : entry.steps;
}

/** `pictures` are data URLs, by the id of their entry. */
export function ticketOf(title: string, entries: TimelineEntry[], pictures: ReadonlyMap<number, string>): string {
  const hadHandoff = entries.some((entry) => isOfHandoff(entry) || entry.outcome === "with_person");
  const items = entries.map((entry) => {
    const { label = "Done", tone } = lookOf(entry);
    const facts = [entry.at, entry.site, entry.ms > 0 ? duration(entry.ms) : ""].filter(Boolean).join(" · ");
    const steps = stepsOf(entry, hadHandoff).map(
      ({ did, error }) => `<p>${escaped(did)}</p>${error ? `<p class="${tone}">${escaped(error)}</p>` : ""}`,
    );
    const picture = pictures.get(entry.id);
    const image = picture ? `<img alt="The page after this call" src="${escaped(picture)}">` : "";
    return `<li><strong class="${tone}">${label}</strong> <small>${escaped(facts)}</small>${steps.join("")}${image}</li>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
<h1>${escaped(title)}</h1>
<p>Saved from Windowseat Studio, oldest first. Of a handoff, it has only when it began and how it ended.</p>
<ol>
${items.join("\n")}
</ol>
</html>
`;
}
