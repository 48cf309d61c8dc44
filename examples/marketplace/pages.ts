import { html } from "hono/html";
import { COLOURS, slugOf, type CartLine, type Product } from "./catalogue.ts";

type Html = ReturnType<typeof html>;

const DRAWINGS: Record<string, string> = {
  Lamps: "M36 16h28l14 38H53v24h13v6H34v-6h13V54H22z",
  Vases: "M39 14h22q-9 20 6 36 12 18-6 36H39q-18-18-6-36 15-16 6-36z",
  Tents: "M50 20l42 60H62L50 52 38 80H8z",
  Flasks: "M42 12h16v12H42zM40 27h20l6 10v50H34V37z",
  Mugs: "M22 28h46v8q18 0 18 16T67 68q-2 10-12 10H34q-12 0-12-12zM68 43v18q11 0 11-9t-11-9z",
  Kettles: "M33 42q-2-26 21-26t21 26q11 14 9 40H26l-2-14L8 42l9-2 11 13q2-7 5-11zM39 38h30q0-16-15-16T39 38z",
};

const picture = ({ category, colours: [colour = ""] }: Product): Html =>
  html`<svg viewBox="0 0 100 100" aria-hidden="true">
    <path fill="${COLOURS[colour]}" fill-rule="evenodd" d="${DRAWINGS[category]}" />
  </svg>`;

function page(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>${title} · Fernmarket</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="/style.css" />
      <script type="module" src="/market.js"></script>
      <header>
        <a class="brand" href="/">Fernmarket</a>
        <div class="catalogue"><button aria-expanded="false" data-menu="/menu">Catalogue</button></div>
        <form action="/search"><input type="search" name="q" aria-label="Search" placeholder="Search" /></form>
        <a href="/cart">Cart</a>
      </header>
      <main>
        <h1>${title}</h1>
        ${content}
      </main>
    </html>`;
}

export function listPage(title: string, products: Product[]): Html {
  const card = (product: Product): Html =>
    html`<li>${picture(product)}<a href="/p/${slugOf(product.name)}">${product.name}</a> €${product.euros}</li>`;
  return page(
    title,
    products.length > 0
      ? html`<ul class="grid">
          ${products.map(card)}
        </ul>`
      : html`<p>Nothing found.</p>`,
  );
}

export function productPage(product: Product): Html {
  const choice = (colour: string, at: number): Html =>
    html`<label style="--colour: ${COLOURS[colour]}">
      <input type="radio" name="colour" value="${colour}" ${at === 0 ? "checked" : ""} /> ${colour}
    </label>`;
  return page(
    product.name,
    html`<form class="product" method="post" action="/cart">
      ${picture(product)}
      <div>
        <p class="price">€${product.euros}</p>
        <p>Made in small batches, and sent within two days.</p>
        <input type="hidden" name="product" value="${product.name}" />
        <fieldset>
          <legend>Colour</legend>
          ${product.colours.map(choice)}
        </fieldset>
        <button>Add to cart</button>
      </div>
    </form>`,
  );
}

export function cartPage(cart: CartLine[]): Html {
  const lines = cart.map(({ product, colour }) => html`<li>${product} in ${colour}</li>`);
  return page(
    "Your cart",
    cart.length > 0
      ? html`<ul class="cart">
          ${lines}
        </ul>`
      : html`<p>It is empty.</p>`,
  );
}
