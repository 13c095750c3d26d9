// The sandbox's own controls: the clock, the scenario and the language.

import { byId, closeOnBackdrop, element, fill } from "./dom.js";
import { act, now, session } from "./session.js";
import { formatTime } from "./time.js";

export function connectControls() {
  const dialog = byId("controls");
  const { scenario, language } = byId("restart").elements;
  closeOnBackdrop(dialog);

  byId("open-controls").onclick = () => {
    const { view } = session;
    const titles = Object.entries(view.scenarios);
    fill(scenario, titles.map(([value, title]) => element("option", { value }, title)));
    scenario.value = view.scenario || titles[0][0];
    language.value = view.language;
    byId("clock").textContent = formatTime(new Date(now()), "f");
    dialog.showModal();
  };

  for (const button of dialog.querySelectorAll("[data-seconds]")) {
    button.onclick = () => {
      dialog.close();
      act("wait", { seconds: Number(button.dataset.seconds) });
    };
  }

  byId("restart").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    act("restart", { scenario: scenario.value, language: language.value });
  };
}
