// Who this tab is, and its view of the sandbox, kept up to date.

const POLL_MS = 400;

export const session = {
  person: Number(sessionStorage.person ?? 0),
  place: sessionStorage.place ?? "channel",
  view: null,
  /** Fires "view" when there is something to redraw, and "problem" with a message or none. */
  events: new EventTarget(),
};

let clockOffset = 0;
let offline = false;
let refreshing = Promise.resolve();
let acting = 0;

export const text = (key) => session.view.texts[key];

/** The simulation's time, in milliseconds. */
export const now = () => Date.now() + clockOffset;

export function report(problem) {
  session.events.dispatchEvent(new CustomEvent("problem", { detail: problem }));
}

export function choosePerson(person) {
  sessionStorage.person = session.person = person;
  report(null);
  return whileBusy(refresh);
}

export function choosePlace(place) {
  sessionStorage.place = session.place = place;
  session.events.dispatchEvent(new Event("view"));
}

/** Resolves to `{result}` or `{problem}`. */
export async function post(action, body) {
  try {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`as/${session.person}/${action}`, request);
    return response.ok ? await response.json() : { problem: text("failed") };
  } catch {
    return { problem: text("offline") };
  }
}

/** As `post`, and resolves once the page shows what came of it. */
export function act(action, body) {
  return whileBusy(async () => {
    const answer = await post(action, body);
    await refresh();
    report(answer.problem);
    return answer;
  });
}

async function whileBusy(work) {
  document.body.dataset.busy = ++acting;
  try {
    return await work();
  } finally {
    if (--acting === 0) delete document.body.dataset.busy;
  }
}

/** One at a time, so that an older view never replaces a newer one. */
export function refresh() {
  refreshing = refreshing.then(fetchView).catch(reportError);
  return refreshing;
}

async function fetchView() {
  const { person, view } = session;
  const since = view?.me === person ? view.version : "";
  const response = await fetch(`as/${person}/view?since=${since}`).catch(() => null);
  const lost = !response?.ok;
  if (view && lost !== offline) report(lost ? text("offline") : null);
  offline = lost;
  if (response?.status !== 200) return;
  const fetched = await response.json();
  if (person !== session.person) return;
  session.view = fetched;
  session.person = fetched.me;
  clockOffset = fetched.now * 1000 - Date.now();
  session.events.dispatchEvent(new Event("view"));
}

export async function follow() {
  await refresh();
  setTimeout(follow, POLL_MS);
}
