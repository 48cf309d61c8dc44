import { setTimeout as sleep } from "node:timers/promises";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { listen, type Listening } from "../shared/listen.ts";
import { API_KEY } from "../shared/site-api.ts";
import { DEPARTMENTS, PRODUCTS, slugOf, type MarketRecords } from "./catalogue.ts";
import { cartPage, listPage, productPage } from "./pages.ts";

/** The menu is as slow as a real one, so that an agent that does not wait sees it empty. */
const MENU_MS = 150;

/** Starts the demo marketplace on loopback. */
export async function startMarket(port = 0): Promise<Listening & { records: MarketRecords }> {
  const records: MarketRecords = { cart: [], searches: [], menuLoads: [] };
  const app = new Hono()
    .use("/api/*", bearerAuth({ token: API_KEY }))
    .get("/api/cart", (c) => c.json(records.cart))
    .delete("/api/cart", (c) => c.json(records.cart.splice(0)))
    .get("/api/searches", (c) => c.json(records.searches))
    .get("/", (c) => c.html(listPage("Good things from small workshops", PRODUCTS.slice(0, 4))))
    .get("/menu", async (c) => {
      const department = c.req.query("department");
      records.menuLoads.push(department ?? "top");
      await sleep(MENU_MS);
      if (!department)
        return c.json(
          Object.keys(DEPARTMENTS).map((name) => ({ name, menu: `/menu?department=${encodeURIComponent(name)}` })),
        );
      return c.json((DEPARTMENTS[department] ?? []).map((name) => ({ name, href: `/c/${slugOf(name)}` })));
    })
    .get("/search", (c) => {
      const query = c.req.query("q") ?? "";
      records.searches.push(query);
      return c.html(
        listPage(
          "Results",
          PRODUCTS.filter(({ name }) => slugOf(name).includes(slugOf(query))),
        ),
      );
    })
    .get("/c/:slug", (c) => {
      const products = PRODUCTS.filter(({ category }) => slugOf(category) === c.req.param("slug"));
      return products[0] ? c.html(listPage(products[0].category, products)) : c.notFound();
    })
    .get("/p/:slug", (c) => {
      const product = PRODUCTS.find(({ name }) => slugOf(name) === c.req.param("slug"));
      return product ? c.html(productPage(product)) : c.notFound();
    })
    .get("/cart", (c) => c.html(cartPage(records.cart)))
    .post("/cart", async (c) => {
      const form = await c.req.parseBody();
      const product = PRODUCTS.find(({ name }) => name === form.product);
      const colour = product?.colours.find((each) => each === form.colour);
      if (!product || !colour) return c.notFound();
      records.cart.push({ product: product.name, colour });
      return c.redirect("/cart", 303);
    })
    .use(serveStatic({ root: `${import.meta.dirname}/public` }));
  return { ...(await listen(app, port)), records };
}
