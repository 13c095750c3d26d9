// Choosing who to be and which place to look at, with the badges of each.

import { byId, element, fill } from "./dom.js";
import { choosePerson, choosePlace, session, text } from "./session.js";

const spoken = (words) => element("span", { class: "spoken" }, ` ${words}`);
const badge = (count) =>
  count > 0 && element("span", { class: "badge" }, String(count), spoken(text("unread")));

export function drawPeople() {
  const { people, me } = session.view;
  const group = byId("people");
  // The buttons are kept between views, so that one of them can keep the focus.
  if (group.children.length !== people.length) {
    fill(group, people.map((_, index) => element("button", { onclick: () => choosePerson(index) })));
  }
  people.forEach(({ name, unread, awaited }, index) => {
    const button = group.children[index];
    button.ariaPressed = index === me;
    button.title = awaited ? `${name}: ${text("awaited")}` : "";
    const hourglass = element("span", { class: "awaited", role: "img", "aria-label": text("awaited") }, "⏳");
    refill(button, [name, unread, awaited], element("b", {}, name), awaited && hourglass, badge(unread));
  });
}

export function drawTabs() {
  for (const tab of byId("tabs").children) {
    const { place } = tab.dataset;
    const { title, unread } = session.view.places[place];
    tab.ariaPressed = place === session.place;
    tab.onclick = () => choosePlace(place);
    refill(tab, [title, unread], element("b", {}, title), badge(unread));
  }
}

/** Only when `facts` have changed: a click is lost if what it pressed is replaced meanwhile. */
function refill(button, facts, ...children) {
  const shown = JSON.stringify([session.view.language, facts]);
  if (button.dataset.shown === shown) return;
  button.dataset.shown = shown;
  fill(button, children);
}
