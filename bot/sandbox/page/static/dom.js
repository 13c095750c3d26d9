// Elements are built here and never from HTML, so that text stays text.

export const byId = (id) => document.getElementById(id);

/** `onclick` and its like are listeners. Attributes and children that are null or false are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** A link that opens elsewhere, or just its text if the address is not the web's. */
export function link(url, attributes, ...children) {
  // The simulated server has one channel, and Discord's own site knows nothing of it.
  if (url.startsWith("https://discord.com/channels/")) {
    return element("a", { ...attributes, href: "#channel" }, children);
  }
  if (!/^https?:\/\//i.test(url)) return element("span", attributes, children);
  return element("a", { ...attributes, href: url, target: "_blank", rel: "noreferrer" }, children);
}

/** A modal dialog that Escape or a click outside closes, and that is then removed. */
export function openDialog(attributes, ...children) {
  const dialog = element("dialog", { ...attributes, onclose: () => dialog.remove() }, children);
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeOnBackdrop(dialog) {
  dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside) dialog.close();
  });
}
