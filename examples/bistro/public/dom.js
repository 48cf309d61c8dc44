/** Builds an element. Children that are strings stay text. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const link = (href, text, look = false) => h("a", { href, class: look }, text);

export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

export function go(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** A form that posts its fields to the API, and then shows the refusal or goes to the path that `next` gives. */
export function form({ action, submit, next }, ...fields) {
  const alert = h("p", { role: "alert" });
  const button = h("button", { class: "primary" }, submit);
  const onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
    const response = await fetch(`/api${action}`, { method: "POST", body }).catch(() => undefined);
    const answer = (await response?.json()) ?? { error: "Not sent yet. Press the button to send it." };
    if (response?.ok) return go(next(answer));
    alert.textContent = answer.error;
    button.disabled = false;
    if (!response) button.focus();
  };
  return h("form", { onsubmit }, ...fields, alert, button);
}
