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
  link,
  PASSWORD,
  press,
  read,
  select,
  textbox,
  type,
  upload,
  type Script,
} from "../steps.ts";
import { BACKLOG, COLLEAGUES, LABELS, MILESTONES, PRICES, SHOP, startGitea, type Gitea } from "./server.ts";

const job = jobsOn<Gitea>();

const Named = z.object({ name: z.string() });
const Issue = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  state: z.string(),
  labels: z.array(Named),
  assets: z.array(Named),
  milestone: z.object({ title: z.string() }).nullable(),
  assignee: z.object({ login: z.string() }).nullable(),
});

async function issueNamed({ api }: Gitea, title: string): Promise<z.infer<typeof Issue>> {
  const issues = await api.get(`/repos${SHOP}/issues?state=all&limit=50`, z.array(Issue));
  const [issue, ...others] = issues.filter((candidate) => candidate.title === title);
  assert.ok(issue && others.length === 0, `There is not exactly one issue named "${title}".`);
  return issue;
}

/** Playwright MCP selects only in a native list, so it opens the menu and clicks the items. A menu that takes several stays open until a click elsewhere. */
const pick = (menu: string, ...items: string[]): Script[number] => ({
  ours: [select(combobox(menu), ...items)],
  peer: [
    click({ name: menu, nth: -1 }),
    ...items.map((item) => click({ name: item, nth: -1 })),
    ...(items.length > 1 ? [click(textbox("Title"))] : []),
  ],
});

const fileIssue = job({
  name: "file an issue with an attachment, two labels, a milestone and an assignee",
  values: (n) => ({
    title: `Order ${1000 + n} is charged twice`,
    text: `The customer paid on day ${n}.`,
    file: `order-${n}.txt`,
    label: cycle(LABELS, n),
    secondLabel: cycle(LABELS, n + 2),
    milestone: cycle(MILESTONES, n),
    assignee: cycle(COLLEAGUES, n),
  }),
  steps: ({ title, text, file, label, secondLabel, milestone, assignee }) => [
    goto(`${SHOP}/issues/new`),
    fill(textbox("Title"), title),
    fill(textbox("Leave a comment"), text),
    upload(button("Drop files or click here to upload."), { name: file, text: "Charged twice.\n" }),
    pick("Labels", label, secondLabel),
    pick("Milestone", milestone),
    pick("Assignees", assignee),
    click(button("Create Issue")),
  ],
  async judge(app, { title, text, file, label, secondLabel, milestone, assignee }) {
    const issue = await issueNamed(app, title);
    assert.deepEqual(
      [issue.body, issue.assets, new Set(issue.labels.map(({ name }) => name)), issue.milestone, issue.assignee],
      [text, [{ name: file }], new Set([label, secondLabel]), { title: milestone }, { login: assignee }],
    );
  },
});

const listIssues = job({
  name: "read all 40 open issues, over two pages",
  values: () => ({}),
  steps: () => [
    goto(`${BACKLOG}/issues`),
    read(String.raw`link "#\d+"|Next`),
    click(link("Next")),
    read(String.raw`link "#\d+"`),
  ],
  async judge({ api }, _values, shown) {
    const issues = await api.get(`/repos${BACKLOG}/issues?state=open&limit=50`, z.array(Issue));
    assert.equal(issues.filter(({ title }) => shown.includes(title)).length, 40);
  },
  list: {
    path: `${BACKLOG}/issues`,
    item: "a.issue-title",
    next: ".pagination a:nth-last-child(2)",
    async change({ api }, n) {
      for (const number of [n, 41 - n])
        await api.send("PATCH", `/repos${BACKLOG}/issues/${number}`, { title: `Report ${number} was reworded` });
    },
    async judge({ api }, items) {
      const issues = await api.get(`/repos${BACKLOG}/issues?state=open&limit=50`, z.array(Issue).length(40));
      // Issues that were filed within one second have no fixed order.
      assert.deepEqual(z.array(z.string()).parse(items).toSorted(), issues.map(({ title }) => title).toSorted());
    },
  },
});

const editLine = job({
  name: "change line 100 of a file, and commit on a new branch",
  values: (n) => ({ line: `item_100 = ${500 + n}`, branch: `price-${n}`, message: `Raise a price to ${500 + n}` }),
  steps({ line, branch, message }) {
    const editor = { role: "editor", name: "Editor content", peer: textbox("Editor content") };
    return [
      goto(`${SHOP}/_edit/main/prices.py`),
      { ours: [{ op: "press", key: "Control+h", target: editor }], peer: [type(editor, ""), press("Control+h")] },
      fill(textbox("Find"), "item_100 = 199"),
      fill(textbox("Replace"), line),
      click(button("Replace All")),
      fill(textbox("Update prices.py"), message),
      check({ role: "radio", name: "Create a new branch" }),
      fill(textbox("Name the new branch"), branch),
      click(button("Propose file change")),
    ];
  },
  async judge({ api }, { line, branch, message }) {
    const file = await api.send("GET", `/repos${SHOP}/raw/prices.py?ref=${branch}`);
    assert.equal(await file.text(), PRICES.replace("item_100 = 199", line));
    const Branch = z.object({ commit: z.object({ message: z.string() }) });
    assert.equal((await api.get(`/repos${SHOP}/branches/${branch}`, Branch)).commit.message.trim(), message);
  },
});

const closeIssue = job({
  name: "open an issue from the list, and close it with a comment",
  values: (n) => ({ title: `Parcel ${2000 + n} is late`, comment: `It arrived after ${n + 1} days.` }),
  prepare: ({ api }, { title }) => api.send("POST", `/repos${SHOP}/issues`, { title }),
  steps: ({ title, comment }) => [
    goto(`${SHOP}/issues`),
    click(link(title)),
    fill(textbox("Leave a comment"), comment),
    click(button("Close with Comment")),
  ],
  async judge(app, { title, comment }) {
    const { number, state } = await issueNamed(app, title);
    const comments = await app.api.get(
      `/repos${SHOP}/issues/${number}/comments`,
      z.array(z.object({ body: z.string() })),
    );
    assert.deepEqual([state, comments], ["closed", [{ body: comment }]]);
  },
});

const createRepository = job({
  name: "create a private repository",
  values: (n) => ({ name: `project-${n}`, description: `Plans for week ${n}` }),
  steps: ({ name, description }) => [
    goto("/repo/create"),
    fill(textbox("Repository Name"), name),
    check(checkbox("Make repository private")),
    fill(textbox("Description"), description),
    check(checkbox("Initialize Repository")),
    click(button("Create Repository")),
  ],
  async judge({ api }, { name, description }) {
    const Repository = z.object({ description: z.string(), private: z.boolean(), empty: z.boolean() });
    assert.deepEqual(await api.get(`/repos/${USERNAME}/${name}`, Repository), {
      description,
      private: true,
      empty: false,
    });
  },
});

export const gitea: Application<Gitea> = {
  name: "gitea",
  start: startGitea,
  signIn: [
    goto("/user/login"),
    fill(textbox("Username or Email Address"), USERNAME),
    fill(textbox("Password"), PASSWORD),
    click(button("Sign In")),
  ],
  jobs: [fileIssue, listIssues, editLine, closeIssue, createRepository],
};
