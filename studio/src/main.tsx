import "./zod-without-eval.ts";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/thread.css";
import "./styles/chat.css";
import "./styles/handoff.css";
import "./styles/procedures.css";
import "./styles/notes.css";
import { render } from "preact";
import { LinkPage } from "./handoff/link-page.tsx";
import { Studio } from "./shell/studio.tsx";

const isLink = /\/handoff\/[^/]+$/.test(location.pathname);
const root = document.getElementById("app");
if (root) render(isLink ? <LinkPage /> : <Studio />, root);
