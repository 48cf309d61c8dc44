import { join } from "node:path";
import Database from "better-sqlite3";
import { fromConda } from "../install.ts";
import { jsonApi, Launch, USERNAME, type Server } from "../server.ts";

export type Django = Server & { database: Database.Database };

export const KINDS = ["Tea", "Coffee", "Cocoa"];
export const CUSTOMERS = [
  "Harbour Cafe",
  "Hill Bakery",
  "Corner Kiosk",
  "Station Diner",
  "Garden Hotel",
  "Mill Canteen",
];
export const PRODUCTS = ["Morning", "Evening", "Winter", "Island", "Mountain", "House", "Smoked", "Spiced"].flatMap(
  (blend) => KINDS.map((kind) => ({ name: `${blend} ${kind}`, kind })),
);

function seed(database: Database.Database): void {
  const customer = database.prepare("INSERT INTO shop_customer (name, email) VALUES (?, ?)");
  for (const [index, name] of CUSTOMERS.entries()) customer.run(name, `orders${index}@example.test`);
  const product = database.prepare("INSERT INTO shop_product (name, kind, price, on_sale) VALUES (?, ?, ?, 0)");
  for (const [index, { name, kind }] of PRODUCTS.entries()) product.run(name, kind, 4 + index);
}

/** Django's own admin, over the four models in `project/`. */
export async function startDjango(release = "6.0.3"): Promise<Django> {
  const python = join(await fromConda("django", release), "python");
  await using launch = await Launch.begin();
  Object.assign(launch.env, {
    PYTHONPATH: join(import.meta.dirname, "project"),
    PYTHONDONTWRITEBYTECODE: "1",
    DJANGO_SETTINGS_MODULE: "settings",
    DJANGO_SUPERUSER_PASSWORD: launch.password,
  });
  const django: [string, ...string[]] = [python, "-m", "django"];
  await launch.run(...django, "migrate", "--run-syncdb");
  await launch.run(...django, "createsuperuser", "--no-input", "--username", USERNAME, "--email", "shop@example.test");
  const database = new Database(join(launch.folder, "shop.db"));
  launch.defer(() => void database.close());
  seed(database);
  await launch.keepRunning([...django, "runserver", "--noreload", `127.0.0.1:${launch.port}`], () =>
    jsonApi(launch.url).send("GET", "/login/"),
  );
  return launch.finish({ database });
}
