/** Stands in for a code editor: it draws three lines at most, indents what is typed, and keeps its text to itself. */
export const codeEditor = (more = "") => `<div id="frame" style="position:relative;overflow:hidden;height:60px">
  <textarea id="keys" aria-label="Source" style="position:absolute;width:1px;height:1px;padding:0;border:0"></textarea>
  <div id="lines" style="font:14px/20px monospace;white-space:pre"></div></div>
  <button onclick="record(text)">Save</button><script>
  let text = "", all = false, readOnly = false;
  function put(given) {
    if (readOnly) return;
    [text, all] = [all ? given : given + text, false];
    lines.style.height = text.split("\\n").length * 20 + "px";
    lines.replaceChildren(...text.split("\\n").slice(0, 3).map((textContent) => Object.assign(document.createElement("div"), { textContent })));
  }
  put(Array.from({ length: 50 }, (_, i) => "line " + (i + 1)).join("\\n"));
  keys.onkeydown = ({ key }) => key === "Delete" ? put("") : (all = key === "a");
  keys.oninput = ({ data }) => put(data.replaceAll("\\n", "\\n  "));
  keys.onpaste = (event) => (put(event.clipboardData.getData("text/plain")), false);
  keys.oncopy = (event) => (event.clipboardData.setData("text/plain", all ? text : ""), false);
  ${more}</script>`;
