// A message's buttons and menus.

import { element, link } from "./dom.js";
import { openForm } from "./form.js";
import { defaultsOf, labelOf, menu } from "./menu.js";
import { act } from "./session.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

export function row({ components }, message) {
  const drawn = components.map((one) => (one.type === BUTTON ? button : choices)(one, message));
  return element("div", { class: "row" }, drawn);
}

function button(component, message) {
  const { url, disabled, style, custom_id } = component;
  const label = [labelOf(component), url && element("span", { "aria-hidden": "true" }, " ↗")];
  if (url && !disabled) return link(url, { class: "button" }, label);
  const onclick = () => click(drawn, { message: message.id, custom_id });
  const attributes = { class: `button ${STYLES[style] ?? ""}`, "data-id": custom_id };
  const drawn = element("button", { ...attributes, disabled, onclick }, label);
  return drawn;
}

/** It shows what the bot marked as chosen, and never keeps a choice of its own. */
function choices(component, message) {
  const send = (values) => click(drawn, { message: message.id, custom_id: component.custom_id, values });
  const drawn = menu(component, () => defaultsOf(component), send);
  return drawn;
}

async function click(control, request) {
  control.classList.add("pending");
  control.dispatchEvent(new Event("used", { bubbles: true }));
  const { result: form } = await act("click", request);
  control.classList.remove("pending");
  if (form) openForm(form);
}
