import assert from "node:assert/strict";
import { z } from "zod";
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
  hover,
  link,
  PASSWORD,
  press,
  select,
  spinbutton,
  textbox,
  type,
  upload,
  wait,
} from "../steps.ts";
import { CATEGORIES, startWordPress, type WordPress } from "./server.ts";

const job = jobsOn<WordPress>();

/** A PNG of one pixel. */
const PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const Text = z.object({ raw: z.string() }).transform(({ raw }) => raw);
const Post = z.object({ id: z.number(), title: Text, content: Text, status: z.string(), date: z.string() });

async function postNamed({ api }: WordPress, title: string): Promise<z.infer<typeof Post>> {
  const query = new URLSearchParams({ context: "edit", status: "publish,future,draft,trash", search: title });
  const [post, ...others] = (await api.get(`/posts?${query.toString()}`, z.array(Post))).filter(
    (found) => found.title === title,
  );
  assert.ok(post && others.length === 0, `There is not exactly one post named "${title}".`);
  return post;
}

function termsOf({ api }: WordPress, kind: "tags" | "categories", post: number): Promise<string[]> {
  return api.get(`/${kind}?post=${post}`, z.array(z.object({ name: z.string() }).transform(({ name }) => name)));
}

const quickEdit = job({
  name: "quick-edit a post's title and tags",
  values: (n) => ({ post: `Market day ${100 + n}`, title: `Market report ${100 + n}`, tag: `week${n}` }),
  prepare: ({ api }, { post }) => api.send("POST", "/posts", { title: post, status: "publish" }),
  steps: ({ post, title, tag }) => [
    goto("/wp-admin/edit.php"),
    { ours: [], peer: [hover(link(post))] },
    click(button(`Quick edit “${post}” inline`)),
    fill(textbox("Title"), title),
    fill(combobox("Tags"), tag),
    click(button("Update")),
  ],
  async judge(app, { title, tag }) {
    assert.deepEqual(await termsOf(app, "tags", (await postNamed(app, title)).id), [tag]);
  },
});

const schedulePost = job({
  name: "write a post with a category and a tag, and schedule it",
  values: (n) => ({
    title: `Letter ${100 + n}`,
    text: `There are ${n + 2} things to tell.`,
    category: cycle(CATEGORIES, n),
    tag: `letter${n}`,
    year: String(2040 + n),
  }),
  steps: ({ title, text, category, tag, year }) => [
    goto("/wp-admin/post-new.php"),
    fill(textbox("Add title"), title),
    click(button("Change date")),
    fill(spinbutton("Year"), year),
    press("Enter"),
    press("Escape"),
    check(checkbox(category)),
    fill(combobox("Add New Tag"), tag),
    press("Enter"),
    click(button("Add default block")),
    type({ name: "Empty block" }, text),
    click(button("Schedule…")),
    click(button("Schedule")),
    wait("is now scheduled"),
  ],
  async judge(app, { title, text, category, tag, year }) {
    const { id, content, status, date } = await postNamed(app, title);
    assert.deepEqual(
      [
        /<p>(.*)<\/p>/.exec(content)?.[1],
        status,
        date.slice(0, 4),
        await termsOf(app, "categories", id),
        await termsOf(app, "tags", id),
      ],
      [text, "future", year, [category], [tag]],
    );
  },
});

const trashDrafts = job({
  name: "trash three drafts",
  values: (n) => ({ first: `Idea ${100 + n}`, second: `Outline ${100 + n}`, third: `Sketch ${100 + n}` }),
  async prepare({ api }, values) {
    for (const title of [...Object.values(values), `${values.first} to keep`])
      await api.send("POST", "/posts", { title });
  },
  steps: (values) => [
    goto("/wp-admin/edit.php?post_status=draft"),
    ...Object.values(values).map((title) => check(checkbox(`Select ${title}`))),
    select(combobox("Select bulk action", { nth: 0 }), "Move to Trash"),
    click(button("Apply", { nth: 0 })),
  ],
  async judge(app, values) {
    for (const title of Object.values(values)) assert.equal((await postNamed(app, title)).status, "trash");
    assert.equal((await postNamed(app, `${values.first} to keep`)).status, "draft");
  },
});

const uploadPicture = job({
  name: "upload a picture, and give it alt text",
  values: (n) => ({ picture: `harbour-${100 + n}`, alt: `${n + 2} boats at the quay` }),
  steps: ({ picture, alt }) => [
    goto("/wp-admin/upload.php?mode=grid"),
    click(button("Add New")),
    upload(button("Select Files"), { name: `${picture}.png`, base64: PICTURE }),
    click(checkbox(picture)),
    fill(textbox("Alternative Text"), alt),
    click(button("Close dialog")),
  ],
  async judge({ api }, { picture, alt }) {
    const found = await api.get(`/media?slug=${picture}`, z.array(z.object({ alt_text: z.string() })));
    assert.deepEqual(found, [{ alt_text: alt }]);
  },
});

const addCategory = job({
  name: "add a category under another",
  values: (n) => ({ name: `Season ${100 + n}`, parent: cycle(CATEGORIES, n), description: `Posts of season ${n}.` }),
  steps: ({ name, parent, description }) => [
    goto("/wp-admin/edit-tags.php?taxonomy=category"),
    fill(textbox("Name"), name),
    select(combobox("Parent Category"), parent),
    fill(textbox("Description"), description),
    click(button("Add New Category")),
  ],
  async judge({ api }, { name, parent, description }) {
    const Category = z.object({ id: z.number(), name: z.string(), parent: z.number(), description: z.string() });
    const all = await api.get("/categories?per_page=100", z.array(Category));
    const made = all.find((category) => category.name === name);
    assert.deepEqual([made?.description, all.find(({ id }) => id === made?.parent)?.name], [description, parent]);
  },
});

export const wordPress: Application<WordPress> = {
  name: "wordpress",
  start: startWordPress,
  signIn: [
    goto("/wp-login.php"),
    fill(textbox("Username or Email Address"), USERNAME),
    fill(textbox("Password"), PASSWORD),
    click(button("Log In")),
  ],
  jobs: [quickEdit, schedulePost, trashDrafts, uploadPicture, addCategory],
};
