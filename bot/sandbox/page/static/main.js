// Puts the page together, and redraws it for each new view.

import { Composer } from "./composer.js";
import { connectControls } from "./controls.js";
import { byId, fill } from "./dom.js";
import { Feed } from "./feed.js";
import { markdown } from "./markdown.js";
import { choosePlace, follow, session, text } from "./session.js";
import { drawPeople, drawTabs } from "./switchers.js";
import { updateRelativeTimes } from "./time.js";

const feeds = { channel: new Feed("channel"), dms: new Feed("dms") };
const composer = new Composer((place) => feeds[place].showEnd());
let hintShown = null;

function translate(language) {
  document.documentElement.lang = language;
  const each = (name, apply) =>
    document.querySelectorAll(`[data-${name}]`).forEach((node) => apply(node, text(node.dataset[name])));
  each("text", (node, words) => (node.textContent = words));
  each("markup", (node, words) => fill(node, markdown(words)));
  each("label", (node, words) => (node.ariaLabel = node.title = words));
}

function draw() {
  const { language, people, me, hint } = session.view;
  if (document.documentElement.lang !== language) translate(language);
  document.title = `${people[me].name} · Zafarrancho`;
  document.body.hidden = false;
  if (hint !== hintShown) fill(byId("hint"), markdown((hintShown = hint)));
  document.body.dataset.place = session.place;
  composer.draw();
  for (const feed of Object.values(feeds)) feed.draw();
  drawPeople();
  drawTabs();
  updateRelativeTimes();
}

session.events.addEventListener("view", draw);
session.events.addEventListener("problem", ({ detail }) => fill(byId("problem"), markdown(detail ?? "")));
document.addEventListener("click", (event) => {
  if (!event.target.closest("a[href='#channel']")) return;
  event.preventDefault();
  choosePlace("channel");
  feeds.channel.showEnd();
  feeds.channel.scroller.focus();
});
connectControls();
setInterval(updateRelativeTimes, 1000);
follow();
