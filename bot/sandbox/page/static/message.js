// One message, in Discord's order: text, files, embeds, then buttons and menus.

import { row } from "./components.js";
import { element, link, openDialog } from "./dom.js";
import { inline, markdown } from "./markdown.js";
import { act, text } from "./session.js";
import { timestamp } from "./time.js";

export function drawMessage(message) {
  const fileOf = (media) =>
    message.files.find((file) => [`attachment://${file.name}`, file.source].includes(media?.url));
  const embedded = message.embeds.flatMap((one) => [fileOf(one.image), fileOf(one.thumbnail)]);
  const classes = ["message", message.private && "private", message.pinged && "pinged"];
  return element(
    "article",
    { class: classes.filter(Boolean).join(" "), "data-id": message.id },
    message.used && element("p", { class: "used" }, message.used),
    element(
      "p",
      { class: "author" },
      element("img", { src: "icon.svg", alt: "" }),
      element("b", {}, message.author),
      element("span", { class: "tag" }, text("app")),
      timestamp(new Date(message.sent), "s"),
    ),
    message.thinking && element("p", { class: "thinking" }, text("thinking")),
    message.content && element("div", { class: "markup" }, markdown(message.content)),
    message.files.filter((file) => !embedded.includes(file)).map(attachment),
    message.embeds.map((one) => embed(one, fileOf)),
    message.rows.map((one) => row(one, message)),
    message.private && privateNote(message),
  );
}

function embed({ color, author, title, url, description, fields = [], ...rest }, fileOf) {
  const [image, thumbnail] = [fileOf(rest.image), fileOf(rest.thumbnail)];
  const drawn = element(
    "div",
    { class: "embed" },
    thumbnail && element("div", { class: "thumbnail" }, picture(thumbnail)),
    author && element("p", { class: "field-name" }, author.name),
    title && element("h3", {}, url ? link(url, {}, inline(title)) : inline(title)),
    description && element("div", { class: "markup" }, markdown(description)),
    fields.length > 0 && element("div", { class: "fields" }, fields.map(field)),
    image && picture(image),
    (rest.footer || rest.timestamp) && footer(rest),
  );
  if (color != null) drawn.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return drawn;
}

function field({ name, value, inline: beside }) {
  return element(
    "div",
    { class: beside && "beside" },
    element("p", { class: "field-name" }, inline(name)),
    element("div", { class: "markup" }, markdown(value)),
  );
}

function footer({ footer, timestamp: at }) {
  const parts = [footer?.text, footer && at && " · ", at && timestamp(new Date(at), "s")];
  return element("p", { class: "subtext" }, parts);
}

function attachment(file) {
  if (/^image\/(png|jpeg|gif|webp)$/.test(file.type)) return picture(file);
  return element(
    "a",
    { class: "file", href: file.url, download: file.name },
    element("span", {}, file.name),
    element("small", {}, `${Math.ceil(file.size / 1024)} kB`),
  );
}

function picture(file) {
  const image = () => element("img", { src: file.url, alt: file.description ?? file.name });
  const enlarge = () => {
    const close = element("button", { class: "button" }, text("close"));
    const attributes = { class: "enlarged", "aria-label": file.name, onclick: () => dialog.close() };
    const dialog = openDialog(attributes, image(), close);
  };
  return element("button", { class: "picture", onclick: enlarge }, image());
}

function privateNote(message) {
  const onclick = () => act("dismiss", { message: message.id });
  const dismiss = element("button", { onclick }, text("dismiss"));
  return element("p", { class: "subtext private-note" }, text("private"), " · ", dismiss);
}
