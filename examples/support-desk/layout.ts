import { html } from "hono/html";

export type Html = ReturnType<typeof html>;

export const badge = (text: string): Html => html`<span class="badge ${text.toLowerCase()}">${text}</span>`;

export function table(headings: string[], rows: (Html | string)[][]): Html {
  return html`<table>
    <tr>
      ${headings.map((heading) => html`<th>${heading}</th>`)}
    </tr>
    ${rows.map(
      (cells) =>
        html`<tr>
          ${cells.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export function page(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>${title} · Harbour Desk</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="/style.css" />
      <nav><strong>Harbour Desk</strong> <a href="/">Tickets</a> <a href="/admin">Admin</a></nav>
      <main>
        <h1>${title}</h1>
        ${content}
      </main>
    </html>`;
}
