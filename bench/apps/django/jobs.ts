import assert from "node:assert/strict";
import { cycle, jobsOn, type Application } from "../job.ts";
import { USERNAME } from "../server.ts";
import {
  button,
  check,
  checkbox,
  click,
  combobox,
  fill,
  goto,
  PASSWORD,
  press,
  select,
  spinbutton,
  textbox,
} from "../steps.ts";
import { CUSTOMERS, KINDS, PRODUCTS, startDjango, type Django } from "./server.ts";

const job = jobsOn<Django>();

const TABLES = ["shop_customer", "shop_product", "shop_order", "shop_line", "auth_group", "auth_group_permissions"];

function rows({ database }: Django, query: string, ...values: string[]): unknown[] {
  return database
    .prepare(query)
    .raw()
    .all(...values);
}

const enterOrder = job({
  name: "enter an order with two lines",
  values: (n) => ({
    reference: `ORD-${100 + n}`,
    customer: cycle(CUSTOMERS, n),
    due: `${2040 + n}-03-15`,
    product: cycle(PRODUCTS, n).name,
    quantity: String(n + 2),
    secondProduct: cycle(PRODUCTS, n + 7).name,
    secondQuantity: String(n + 20),
  }),
  steps: ({ reference, customer, due, product, quantity, secondProduct, secondQuantity }) => [
    goto("/shop/order/add/"),
    fill(textbox("Reference"), reference),
    fill(textbox("Due"), due),
    {
      ours: [select({ role: "combobox", near: "Customer:" }, customer)],
      peer: [click({ role: "combobox", near: "Customer:", nth: -1 }), click({ role: "option", name: customer })],
    },
    select({ role: "combobox", near: "Quantity" }, product),
    fill({ role: "spinbutton" }, quantity),
    click(button("Add another Line")),
    select(
      { role: "combobox", hint: "1-product", peer: { role: "combobox", near: "Quantity", nth: 1 } },
      secondProduct,
    ),
    fill({ role: "spinbutton", hint: "1-quantity", peer: { role: "spinbutton", nth: 1 } }, secondQuantity),
    click(button("Save")),
  ],
  async judge(app, { reference, customer, due, product, quantity, secondProduct, secondQuantity }) {
    const query = `SELECT c.name, o.due, p.name, l.quantity FROM shop_order o
      JOIN shop_customer c ON c.id = o.customer_id JOIN shop_line l ON l.order_id = o.id
      JOIN shop_product p ON p.id = l.product_id WHERE o.reference = ? ORDER BY l.id`;
    assert.deepEqual(rows(app, query, reference), [
      [customer, due, product, Number(quantity)],
      [customer, due, secondProduct, Number(secondQuantity)],
    ]);
  },
});

export const addProduct = job({
  name: "add a product",
  values: (n) => ({ name: `Blend ${100 + n}`, kind: cycle(KINDS, n), price: `${n + 3}.25` }),
  steps: ({ name, kind, price }) => [
    goto("/shop/product/add/"),
    fill(textbox("Name"), name),
    select(combobox("Kind"), kind),
    fill(spinbutton("Price"), price),
    check(checkbox("On sale")),
    click(button("Save")),
  ],
  async judge(app, { name, kind, price }) {
    const found = rows(app, "SELECT kind, price, on_sale FROM shop_product WHERE name = ?", name);
    assert.deepEqual(found, [[kind, Number(price), 1]]);
  },
});

const changePrice = job({
  name: "search for a product, and change its price in the list",
  values(n) {
    const { name, kind } = cycle(PRODUCTS, 5 * n);
    return { search: kind, product: name, price: `${50 + n}.75` };
  },
  steps: ({ search, product, price }) => [
    goto("/shop/product/"),
    fill(textbox("Search"), search),
    press("Enter"),
    fill({ role: "spinbutton", near: product }, price),
    click(button("Save")),
  ],
  async judge(app, { product, price }) {
    assert.deepEqual(rows(app, "SELECT name FROM shop_product WHERE price = ?", price), [[product]]);
  },
});

const deleteCustomer = job({
  name: "delete a customer, and confirm",
  values: (n) => ({ customer: `Closed Shop ${100 + n}` }),
  prepare: async ({ database }, { customer }) =>
    database.prepare("INSERT INTO shop_customer (name, email) VALUES (?, 'closed@example.test')").run(customer),
  steps: ({ customer }) => [
    goto("/shop/customer/"),
    check(checkbox(customer)),
    select(combobox("Action"), "Delete selected customers"),
    click(button("Run")),
    click(button("Yes, I’m sure")),
  ],
  async judge(app, { customer }) {
    const names = rows(app, "SELECT name FROM shop_customer").flat();
    assert.deepEqual(
      [customer, ...CUSTOMERS].filter((name) => names.includes(name)),
      CUSTOMERS,
    );
  },
});

const addGroup = job({
  name: "add a group with two permissions",
  values(n) {
    const model = cycle(["customer", "order", "product"], n);
    return {
      name: `Team ${100 + n}`,
      first: `Shop | ${model} | Can change ${model}`,
      second: `Shop | ${model} | Can view ${model}`,
    };
  },
  steps: ({ name, first, second }) => [
    goto("/auth/group/add/"),
    fill(textbox("Name"), name),
    select({ role: "listbox", name: "Available permissions" }, first, second),
    click(button("Choose selected permissions")),
    click(button("Save")),
  ],
  async judge(app, { name, first, second }) {
    const query = `SELECT p.name FROM auth_group g JOIN auth_group_permissions m ON m.group_id = g.id
      JOIN auth_permission p ON p.id = m.permission_id WHERE g.name = ? ORDER BY p.name`;
    assert.deepEqual(
      rows(app, query, name).flat(),
      [first, second].map((label) => label.split(" | ").at(-1)),
    );
  },
});

export const django: Application<Django> = {
  name: "django",
  start: startDjango,
  signIn: [
    goto("/"),
    fill(textbox("Username"), USERNAME),
    fill(textbox("Password"), PASSWORD),
    click(button("Log in")),
  ],
  jobs: [enterOrder, addProduct, changePrice, deleteCustomer, addGroup],
  earlier: { release: "4.2.25", records: async (app) => TABLES.map((name) => rows(app, `SELECT * FROM ${name}`)) },
};
