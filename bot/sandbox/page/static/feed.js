// The messages of one place. It follows new ones unless the reader has scrolled up.

import { byId } from "./dom.js";
import { drawMessage } from "./message.js";
import { post, refresh, session, text } from "./session.js";

const NEAR_THE_END = 40;

export class Feed {
  /** The message at the top of the window and how far down it starts, or null to follow the end. */
  #anchor = null;
  #drawn = new Map();
  #key = null;
  #scrolledTo = null;
  #expectsAnswer = false;

  constructor(place) {
    this.place = place;
    const section = byId(place);
    this.title = section.querySelector("h2");
    this.scroller = section.querySelector(".scroller");
    this.list = section.querySelector(".feed");
    this.newer = section.querySelector(".newer");
    this.newer.onclick = () => this.showEnd();
    this.scroller.onscroll = () => this.#scrolled();
    this.list.addEventListener("used", () => (this.#expectsAnswer = true));
    // Pictures load late, and a phone's keyboard or tabs change the window.
    const observer = new ResizeObserver(() => this.#keepPlace());
    observer.observe(this.list);
    observer.observe(this.scroller);
    document.addEventListener("visibilitychange", () => this.#keepPlace());
  }

  draw() {
    const { room, me, places } = session.view;
    const { title, messages } = places[this.place];
    this.title.textContent = title;
    this.list.dataset.empty = text("no-messages");
    this.#open(`anchor.${room}.${me}.${this.place}`);
    const present = new Set(messages.map((message) => message.id));
    for (const [id, { node }] of this.#drawn) {
      if (present.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    const last = messages.at(-1);
    const answered = this.#expectsAnswer && last && !this.#drawn.has(last.id);
    for (const message of messages) this.#drawOne(message);
    if (answered) this.#setAnchor(null);
    if (!document.body.dataset.busy) this.#expectsAnswer = false;
    this.#keepPlace();
  }

  showEnd() {
    this.#setAnchor(null);
    this.#keepPlace();
  }

  /** Another person or another table starts from a clean sheet, at the place where it was left. */
  #open(key) {
    if (key === this.#key) return;
    this.#key = key;
    this.#anchor = JSON.parse(sessionStorage[key] ?? "null");
    this.#expectsAnswer = false;
    this.#drawn.clear();
    this.list.replaceChildren();
  }

  #drawOne(message) {
    const json = JSON.stringify(message);
    const old = this.#drawn.get(message.id);
    if (old?.json === json) return;
    const node = drawMessage(message);
    this.#drawn.set(message.id, { json, node });
    if (old) replaceKeepingFocus(old.node, node);
    else this.list.append(node);
  }

  #setAnchor(anchor) {
    this.#anchor = anchor;
    sessionStorage[this.#key] = JSON.stringify(anchor);
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (!clientHeight || scrollTop === this.#scrolledTo) return;
    this.#scrolledTo = scrollTop;
    const top = [...this.list.children].findLast((node) => node.offsetTop <= scrollTop);
    const node = top ?? this.list.firstElementChild;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    this.#setAnchor(atEnd ? null : { id: node.dataset.id, offset: node.offsetTop - scrollTop });
    this.#noteUnread();
  }

  #keepPlace() {
    if (!this.#key || !this.scroller.clientHeight) return;
    const node = this.#drawn.get(this.#anchor?.id)?.node;
    if (!node) this.#anchor = null;
    this.scroller.scrollTop = node ? node.offsetTop - this.#anchor.offset : this.scroller.scrollHeight;
    this.#scrolledTo = this.scroller.scrollTop;
    this.#noteUnread();
  }

  #noteUnread() {
    const shown = session.view.places[this.place];
    this.newer.hidden = !(shown.unread && this.#anchor);
    const message = shown.messages.at(-1)?.id;
    const inSight = !this.#anchor && !document.hidden && session.view.me === session.person;
    if (!shown.unread || !inSight) return;
    shown.unread = 0; // at once, or the tab in sight would flash a badge for each message
    post("read", { place: this.place, message }).then(refresh);
  }
}

/** The same control keeps the focus if it is still there, or else whichever took its place. */
function replaceKeepingFocus(old, fresh) {
  const controlsOf = (node) => [...node.querySelectorAll(".row > :enabled")];
  const focused = document.activeElement;
  const position = controlsOf(old).indexOf(focused);
  old.replaceWith(fresh);
  if (position < 0) return;
  const controls = controlsOf(fresh);
  const same = controls.find((control) => control.dataset.id === focused.dataset.id);
  const heir = same ?? controls[position] ?? controls.at(-1) ?? fresh.closest(".scroller");
  heir.focus({ preventScroll: true });
}
