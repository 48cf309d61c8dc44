import { h } from "./dom.js";

const format = (date, options) => date.toLocaleDateString("en-US", options);
const isoDate = (date) => date.toLocaleDateString("sv");

export const longDate = (iso) => format(new Date(`${iso}T12:00`), { dateStyle: "full" });

/** A calendar that drops down from a button. Tables can be booked from tomorrow on. */
export function datePicker(name) {
  const value = h("input", { type: "hidden", name });
  const calendar = h("div", { class: "calendar", role: "group", "aria-label": "Calendar", hidden: true });
  const opener = h("button", { type: "button", "aria-expanded": "false", onclick: toggle }, "Choose a date");
  const today = new Date();

  function toggle() {
    calendar.hidden = !calendar.hidden;
    opener.setAttribute("aria-expanded", String(!calendar.hidden));
  }

  function dayButton(date) {
    const iso = isoDate(date);
    const onclick = () => {
      value.value = iso;
      opener.textContent = longDate(iso);
      toggle();
    };
    const style = date.getDate() === 1 && `grid-column: ${date.getDay() + 1}`;
    const attributes = { type: "button", "aria-label": longDate(iso), disabled: iso <= isoDate(today), style, onclick };
    return h("button", attributes, String(date.getDate()));
  }

  function showMonth(month) {
    const day = (number) => new Date(today.getFullYear(), month, number);
    const length = new Date(today.getFullYear(), month + 1, 0).getDate();
    const step = (label, text, to) =>
      h(
        "button",
        { type: "button", "aria-label": label, disabled: to < today.getMonth(), onclick: () => showMonth(to) },
        text,
      );
    const title = h("strong", {}, format(day(1), { month: "long", year: "numeric" }));
    const weekdays = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"].map((text) => h("small", {}, text));
    const days = Array.from({ length }, (_, index) => dayButton(day(index + 1)));
    calendar.replaceChildren(
      h("div", { class: "month" }, step("Previous month", "‹", month - 1), title, step("Next month", "›", month + 1)),
      h("div", { class: "days" }, weekdays, days),
    );
  }

  showMonth(today.getMonth());
  return h("div", { class: "field picker" }, h("span", {}, "Date"), opener, value, calendar);
}
