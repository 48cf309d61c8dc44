import { startSite } from "./stage.ts";

/** The procedure that files a claim there, with an upload, a download and a read. */
export const claimProcedure = (url) => `format: 2
description: Files a claim
params:
  name: {}
  receipt: {}
  kind: { default: Travel }
steps:
  - { op: goto, url: "${url}/" }
  - { op: fill, target: { role: textbox, name: Name }, value: "{{name}}" }
  - { op: select, target: { role: combobox, name: Kind, type: select }, values: "{{kind}}" }
  - { op: upload, target: { role: button, name: Receipt, type: file }, files: "{{receipt}}" }
  - op: click
    target: { role: button, name: File it }
    until: { sends: POST /claims, text: Claim filed }
  - { op: read, target: { role: text, name: Reference }, as: reference }
  - { op: click, target: { role: link, name: Copy } }
`;

/** A site that takes claims, each with a file. `claims` are its own records. */
export async function startClaimsOffice() {
  const office = { claims: [], needsLogin: false, atOnce: 0, mostAtOnce: 0, gate: async () => {} };
  const site = await startSite({
    "/": ({ request }) =>
      office.needsLogin && !request.headers.cookie
        ? `<form action=/session method=post><label>Password <input type=password></label><button>Sign in</button></form>`
        : `<form method=post action=/claims enctype=multipart/form-data><label>Name <input name=name></label>
          <label>Kind <select name=kind><option>Travel<option>Meals</select></label>
          <label>Receipt <input type=file name=receipt></label><button>File it</button></form>`,
    "/session": ({ response }) => void response.writeHead(303, { location: "/", "set-cookie": "in=1" }).end(),
    "/claims": async ({ request, body }) => {
      const form = await new Response(body, {
        headers: { "content-type": request.headers["content-type"] },
      }).formData();
      const { name, kind, receipt } = Object.fromEntries(form) as Record<string, string & File>;
      office.claims.push(`${name}|${kind}|${receipt.name}|${await receipt.text()}`);
      office.mostAtOnce = Math.max(office.mostAtOnce, ++office.atOnce);
      await office.gate(name);
      office.atOnce--;
      return `<h1>Claim filed</h1><dl><dt>Reference<dd>=R-${encodeURIComponent(name)}</dl>
        <a href="/copy?${encodeURIComponent(name)}" download="copy.txt">Copy</a>`;
    },
    "/copy": ({ request, response }) => void response.end(`Copy for ${request.url.split("?")[1]}`),
  });
  return Object.assign(office, site);
}
