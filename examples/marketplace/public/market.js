function entry({ name, menu, href }) {
  const control = Object.assign(document.createElement(menu ? "button" : "a"), { textContent: name });
  if (menu) Object.assign(control, { ariaExpanded: "false" }).dataset.menu = menu;
  else control.href = href;
  const item = document.createElement("li");
  item.append(control);
  return item;
}

// No level of the catalogue is in the page until its button has been pressed.
async function toggle(target) {
  const opens = target.ariaExpanded === "false";
  target.ariaExpanded = String(opens);
  if (!opens) return target.nextElementSibling.remove();
  const list = Object.assign(document.createElement("ul"), { textContent: "Loading…" });
  target.after(list);
  list.replaceChildren(...(await (await fetch(target.dataset.menu)).json()).map(entry));
}

addEventListener("click", ({ target }) => {
  if (target.dataset.menu) void toggle(target);
});

addEventListener("change", ({ target }) => {
  if (target.name !== "colour") return;
  document.querySelector(".product path").style.fill = target.parentElement.style.getPropertyValue("--colour");
});
