// A select menu. The browser's own has no descriptions, and ignores the same choice made twice.

import { element, openDialog } from "./dom.js";
import { session, text } from "./session.js";

const USER_SELECT = 5;
const MENTIONABLE_SELECT = 7;
const CHANNEL_SELECT = 8;
const GAP = 4;

export const labelOf = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

export function defaultsOf({ options, default_values }) {
  if (options) return options.filter((option) => option.default).map((option) => option.value);
  return (default_values ?? []).map(({ id }) => String(id));
}

function optionsOf(component) {
  const { people, places } = session.view;
  if ([USER_SELECT, MENTIONABLE_SELECT].includes(component.type)) {
    return people.map(({ id, name }) => ({ value: id, label: name }));
  }
  if (component.type === CHANNEL_SELECT) {
    return [{ value: places.channel.id, label: places.channel.title }];
  }
  return component.options ?? [];
}

/** `current()` gives the values to show as chosen, and `onChoose` gets the new ones. */
export function menu(component, current, onChoose) {
  const placeholder = component.placeholder || text("choose");
  const show = () => {
    const chosen = optionsOf(component).filter((option) => current().includes(option.value));
    const labels = chosen.map(labelOf).join(", ");
    opener.firstChild.textContent = labels || placeholder;
    opener.classList.toggle("empty", !labels);
    opener.ariaLabel = labels && component.placeholder ? `${placeholder}: ${labels}` : null;
  };
  const onclick = () =>
    openList(opener, component, current(), (values) => {
      onChoose(values);
      show();
    });
  const attributes = { type: "button", class: "menu", "aria-haspopup": "listbox", onclick };
  const identity = { "data-id": component.custom_id, disabled: component.disabled };
  const opener = element("button", { ...attributes, ...identity }, element("span"));
  show();
  return opener;
}

function openList(opener, component, current, onChoose) {
  const { min_values: least = 1, max_values: most = 1 } = component;
  const several = most > 1;
  const chosen = new Set(current);
  const finish = (values) => {
    dialog.close();
    onChoose(values);
  };
  const take = (value) => {
    if (!several) return finish(least === 0 && chosen.has(value) ? [] : [value]);
    if (!chosen.delete(value) && chosen.size < most) chosen.add(value);
    mark();
  };
  const mark = () => {
    for (const item of items) item.ariaSelected = chosen.has(item.dataset.value);
    done.disabled = chosen.size < least;
  };
  const items = optionsOf(component).map((option) => listItem(option, take));
  const onclick = () => finish([...chosen]);
  const done = element("button", { class: "button primary", onclick }, text("done"));
  const label = { "aria-label": component.placeholder || text("choose") };
  const behaviour = { role: "listbox", "aria-multiselectable": String(several), onkeydown: move };
  const list = element("ul", { ...label, ...behaviour }, items);
  const dialog = openDialog({ ...label, class: "menu-list" }, list, several && done);
  mark();
  placeBeside(dialog, opener);
  (items.find((item) => item.ariaSelected === "true") ?? items[0])?.focus();
}

function listItem(option, take) {
  const onclick = () => take(option.value);
  return element(
    "li",
    { role: "option", tabindex: -1, "data-value": option.value, onclick },
    element("span", {}, labelOf(option)),
    option.description && element("small", {}, option.description),
  );
}

function move(event) {
  const { target, currentTarget: list, key } = event;
  const moves = {
    ArrowDown: () => target.nextElementSibling?.focus(),
    ArrowUp: () => target.previousElementSibling?.focus(),
    Home: () => list.firstElementChild.focus(),
    End: () => list.lastElementChild.focus(),
    Enter: () => target.click(),
    " ": () => target.click(),
  };
  if (!(key in moves)) return;
  event.preventDefault();
  moves[key]();
}

/** Below the menu if it fits there, or else as low as it can be. On a phone the CSS overrides this. */
function placeBeside(dialog, opener) {
  const box = opener.getBoundingClientRect();
  dialog.style.setProperty("--left", `${box.left}px`);
  dialog.style.setProperty("--width", `${box.width}px`);
  const top = Math.min(box.bottom + GAP, innerHeight - dialog.offsetHeight - GAP);
  dialog.style.setProperty("--top", `${top}px`);
}
