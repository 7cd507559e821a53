// Shows the view that the address names: `#file=...&line=...` is a source page, and anything else the
// overview. Each entry of the browser's history also has a position, which Back and reload restore: the
// open rows, the length of the table, the scroll offset and the focus.

const FOCUSABLE = "a, button, input, select, summary";
const all = (selector) => [...document.querySelectorAll(selector)];

// The positions outlast a reload only where the browser lets the page use the session's storage.
const positions = new Map();
let shownVisit = null;

function positionOf(visit) {
  try {
    return positions.get(visit) ?? JSON.parse(sessionStorage.getItem(visit));
  } catch {
    return null;
  }
}

// A view is drawn alike each time, so an element is known by its place among its kind.
function rememberPosition() {
  if (history.state?.visit !== shownVisit) return;
  const position = {
    open: all("details").flatMap((details, index) => (details.open ? [index] : [])),
    rows: document.getElementById("rows")?.children.length ?? 0,
    focus: all(FOCUSABLE).indexOf(document.activeElement),
    scroll: scrollY,
  };
  positions.set(shownVisit, position);
  try {
    sessionStorage.setItem(shownVisit, JSON.stringify(position));
  } catch {
    // Back still finds it.
  }
}

function restorePosition(position) {
  const open = new Set(position.open);
  all("details").forEach((details, index) => { details.open = open.has(index); });
  all(FOCUSABLE)[position.focus]?.focus({ preventScroll: true });
  scrollTo(0, position.scroll);
}

function goToStart() {
  const start = document.querySelector(".start");
  if (start) start.scrollIntoView();
  else scrollTo(0, 0);
  start?.querySelector("a")?.focus({ preventScroll: true });
}

const fieldsOfAddress = () => new URLSearchParams(location.hash.slice(1));

// Puts the values of these controls into the address, with no new entry in the history.
function amendAddress(controls) {
  const fields = fieldsOfAddress();
  for (const { name, value } of controls) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  history.replaceState(history.state, "", address(fields));
}

function show() {
  if (!history.state?.visit) history.replaceState({ visit: `surety ${Date.now()} ${Math.random()}` }, "");
  shownVisit = history.state.visit;
  const position = positionOf(shownVisit);
  const fields = fieldsOfAddress();
  const file = fields.get("file");
  const content = Object.hasOwn(sources, file)
    ? sourcePage(file, Number(fields.get("line")))
    : overview(fields, position?.rows ?? 0);
  document.querySelector("main").replaceWith(element("main", {}, ...content));
  if (position) restorePosition(position);
  else goToStart();
}

function showSummary() {
  const summary = document.getElementById("summary");
  const areMethods = methods.every((method) => method.member === "method");
  summary.textContent = `${report.command}: ${counted(methods.length, areMethods ? "method" : "result")}`;
  if (report.jdk) summary.title = `JDK ${report.jdk.version} at ${report.jdk.home}`;
}

history.scrollRestoration = "manual";
// Two entries can have one address, and going from one to the other changes no hash.
for (const change of ["hashchange", "popstate"])
  addEventListener(change, () => { if (history.state?.visit !== shownVisit) show(); });
addEventListener("toggle", rememberPosition, { capture: true });
for (const change of ["click", "focusin", "input", "pagehide", "scroll"]) addEventListener(change, rememberPosition);
showSummary();
show();
