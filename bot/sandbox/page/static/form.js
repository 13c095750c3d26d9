// A form that the bot opened: what Discord calls a modal.

import { element, fill, openDialog } from "./dom.js";
import { markdown } from "./markdown.js";
import { defaultsOf, menu } from "./menu.js";
import { act, text } from "./session.js";
import { encode, problemWith } from "./upload.js";

const TEXT_DISPLAY = 10;
const PARAGRAPH = 2;

// Each returns the control, and a function that reads its value. Any other type is a menu.
const INPUTS = { 4: textInput, 19: fileInput, 21: radioGroup, 22: checkboxGroup, 23: checkbox };

export function openForm({ title, custom_id, components }) {
  const readers = new Map();
  const problem = element("div", { class: "problem", role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const values = {};
    for (const [id, read] of readers) values[id] = await read();
    const answer = await act("submit", { custom_id, values });
    if (answer.problem) fill(problem, markdown(answer.problem));
    else dialog.close();
  };
  const cancel = { type: "button", class: "button", onclick: () => dialog.close() };
  const form = element(
    "form",
    { onsubmit },
    element("h2", {}, title),
    components.map((component) => field(component, readers)),
    problem,
    element(
      "div",
      { class: "row end" },
      element("button", cancel, text("cancel")),
      element("button", { class: "button primary" }, text("submit")),
    ),
  );
  const dialog = openDialog({ class: "form", "aria-label": title }, form);
}

function field(outer, readers) {
  if (outer.type === TEXT_DISPLAY) return element("div", { class: "markup" }, markdown(outer.content));
  const component = outer.component ?? outer.components[0];
  const [control, read] = (INPUTS[component.type] ?? menuInput)(component);
  readers.set(component.custom_id, read);
  const isGroup = control.tagName === "DIV";
  return element(
    isGroup ? "fieldset" : "label",
    { class: "field" },
    element(isGroup ? "legend" : "span", {}, outer.label ?? component.label),
    outer.description && element("small", {}, outer.description),
    control,
  );
}

function textInput({ style, value, placeholder, required = true, min_length, max_length }) {
  const limits = { placeholder, required, minlength: min_length, maxlength: max_length };
  const input = element(style === PARAGRAPH ? "textarea" : "input", limits);
  input.value = value ?? "";
  return [input, () => input.value];
}

function menuInput(component) {
  let values = defaultsOf(component);
  return [menu(component, () => values, (chosen) => (values = chosen)), () => values];
}

function fileInput({ required = true, max_values = 1 }) {
  const onchange = () => input.setCustomValidity([...input.files].map(problemWith).find(Boolean) ?? "");
  const input = element("input", { type: "file", required, multiple: max_values > 1, onchange });
  return [input, () => Promise.all([...input.files].map(encode))];
}

function checkbox(component) {
  const input = element("input", { type: "checkbox", checked: component.default });
  return [input, () => input.checked];
}

function checkboxGroup({ custom_id: name, options }, type = "checkbox") {
  const choice = ({ label, value, default: checked, description }) =>
    element(
      "label",
      { class: "choice" },
      element("input", { type, name, value, checked }),
      label,
      description && element("small", {}, description),
    );
  const group = element("div", {}, options.map(choice));
  return [group, () => [...group.querySelectorAll(":checked")].map((input) => input.value)];
}

function radioGroup(component) {
  const [group, read] = checkboxGroup(component, "radio");
  return [group, () => read()[0]];
}
