// Shows the report that the page holds as JSON. The address says what: `#file=...&line=...` is a
// source page, and anything else the overview with its filters. Text only ever becomes text nodes.
"use strict";

const { report, sources } = JSON.parse(document.getElementById("data").textContent);
const methods = report.methods;
const ROWS_AT_ONCE = 300;
const LEVELS = ["nothrow", "strong", "relaxed", "basic", "noleak", "none", "unknown"];
const VERDICTS = ["proved", "bounded", "failed", "unknown"].filter((verdict) =>
  verdict !== "bounded" || methods.some((method) => method.verdict === verdict));

// Methods are graded by level if the run inferred levels, and else by verdict.
const hasLevels = methods.some((method) => method.guarantee);
const grades = hasLevels ? LEVELS : VERDICTS;
const gradeOf = (method) => (hasLevels ? method.guarantee : method.verdict);

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

const colour = (grade) => `--colour: var(--${grade})`;
const address = (fields) => "#" + new URLSearchParams(fields);
const badge = (grade, text = grade) => element("span", { class: "grade", style: colour(grade) }, text);
const titleOf = (method) =>
  (method.member === "protocol" ? method.name : `${method.class}.${method.signature}`);
const shortName = (name) => name.split(".").pop();

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

function placeLink(place, text = `${place.file.split("/").pop()}:${place.line}`) {
  if (!Object.hasOwn(sources, place.file)) return text;
  return element("a", { href: address({ file: place.file, line: place.line }) }, text);
}

// The overview

function chartRow(tag, label, members) {
  const byGrade = groupBy(members, gradeOf);
  const parts = grades.filter((grade) => byGrade.has(grade)).map((grade) => {
    const count = byGrade.get(grade).length;
    return element("span", { style: `${colour(grade)}; flex: ${count}`, title: `${count} ${grade}` });
  });
  const description = parts.map((part) => part.title).join(", ");
  return element(tag, { class: "row" }, element("span", {}, label),
    element("span", { class: "bar", role: "img", "aria-label": description }, parts),
    element("span", {}, String(members.length)));
}

function chart() {
  const byGrade = groupBy(methods, gradeOf);
  const legend = grades.map((grade) => badge(grade, `${grade} ${byGrade.get(grade)?.length ?? 0}`));
  const packages = groupBy(methods, (method) => method.package);
  const isSmall = groupBy(methods, (method) => method.class).size <= 20;
  const sections = [...packages.keys()].sort().map((name) => {
    const classes = [...groupBy(packages.get(name), (method) => method.class)];
    return element("details", isSmall ? { open: "" } : {},
      chartRow("summary", name || "(unnamed package)", packages.get(name)),
      classes.map(([qualified, members]) =>
        chartRow("div", placeLink(members[0], qualified.slice(name ? name.length + 1 : 0)), members)));
  });
  return [element("h2", {}, hasLevels ? "Guarantees" : "Verdicts"),
    element("div", { class: "legend" }, legend), sections];
}

function remarkOf(method) {
  const [finding] = [...method.findings, ...(method.suppressed ?? [])];
  if (finding) return `${finding.kind}${finding.reason ? " (suppressed)" : ""}: ${finding.message}`;
  const thrown = (method.throws ?? []).map((escape) => shortName(escape.type));
  return thrown.length ? `throws ${thrown.join(", ")}` : "";
}

function methodRow(method) {
  return element("tr", {},
    element("td", {}, placeLink(method, titleOf(method))),
    hasLevels && element("td", {}, method.guarantee && badge(method.guarantee)),
    element("td", { class: method.verdict }, method.verdict),
    element("td", { class: method.verdict === "failed" ? "" : "faint" }, remarkOf(method)));
}

// Failures come first.
function matching({ search, level, verdict }) {
  const words = search.toLowerCase().split(/\s+/);
  const chosen = methods.filter((method) => {
    const text = `${titleOf(method)} ${remarkOf(method)}`.toLowerCase();
    return words.every((word) => text.includes(word)) &&
      (!level || method.guarantee === level) && (!verdict || method.verdict === verdict);
  });
  return chosen.sort((a, b) => (b.verdict === "failed") - (a.verdict === "failed"));
}

function menu(name, choices) {
  return element("select", { name, "aria-label": name }, element("option", { value: "" }, `any ${name}`),
    choices.map((choice) => element("option", {}, choice)));
}

function table(fields) {
  const controls = [
    element("input", { name: "search", type: "search", placeholder: "Search methods and findings",
      "aria-label": "search" }),
    ...(hasLevels ? [menu("level", LEVELS)] : []), menu("verdict", VERDICTS)];
  const count = element("span", { id: "count", class: "faint" });
  const body = element("tbody", {});
  const more = element("button", {}, "Show more");
  let rest = [];

  function showMore() {
    body.append(...rest.splice(0, ROWS_AT_ONCE).map(methodRow));
    more.hidden = rest.length === 0;
  }
  function filter() {
    const wanted = Object.fromEntries(controls.map((control) => [control.name, control.value]));
    history.replaceState(null, "", address(Object.entries(wanted).filter(([, value]) => value)));
    rest = matching(wanted);
    count.textContent = `${rest.length} of ${methods.length}`;
    body.replaceChildren();
    showMore();
  }
  for (const control of controls) {
    control.value = fields.get(control.name) ?? "";
    control.addEventListener("input", filter);
  }
  more.addEventListener("click", showMore);
  filter();

  const headings = ["Method", hasLevels && "Level", "Verdict", "Remark"].filter(Boolean);
  return [element("h2", {}, "Methods"), element("div", { class: "filters" }, controls, count),
    element("table", {}, element("thead", {}, element("tr", {},
      headings.map((heading) => element("th", {}, heading)))), body), more];
}

// A source page

const paragraph = (label, ...content) =>
  element("p", {}, element("span", { class: "faint" }, `${label} `), ...content);
const code = (text) => element("code", {}, text);

function witnessParts(witness) {
  if (!witness) return [];
  return [paragraph("witness"), witness.steps.length > 0 && element("pre", {}, code(witness.steps.join("\n"))),
    witness.script && paragraph("during which", witness.script),
    witness.observed && paragraph("and then", witness.observed),
    witness.source && element("details", {}, element("summary", {}, `${witness.class}.java`),
      element("pre", {}, code(witness.source)))];
}

// A lane for each thread, with time running down. A call is a bar from its start to its return.
function timeline({ threads, steps }) {
  const cell = (column, rows, attributes, ...content) =>
    element("div", { ...attributes, style: `grid-column: ${column}; grid-row: ${rows}` }, ...content);
  const rowOf = (index) => index + 2;
  const lanes = Array.from({ length: threads }, (_, index) => cell(index + 1, 1, { class: "faint" }, `thread ${index + 1}`));
  const bars = steps.flatMap((step, index) => {
    if (step.kind !== "call") return [];
    const end = steps.findIndex((other, later) => later > index && other.thread === step.thread && other.kind === "return");
    const rows = `${rowOf(index)} / ${rowOf(end < 0 ? steps.length : end + 1)}`;
    return [cell(step.thread, rows, { class: end < 0 ? "span pending" : "span" })];
  });
  const rows = steps.map((step, index) => [
    cell(step.thread, rowOf(index), { class: `event ${step.kind}` }, code(step.text)),
    step.file && step.kind !== "return" &&
      cell(threads + 1, rowOf(index), { class: "faint", title: step.source_line?.trim() ?? "" }, placeLink(step))]);
  return element("div", { class: "timeline", style: `grid-template-columns: repeat(${threads + 1}, max-content)` },
    lanes, bars, rows);
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// The steps of a cycle in their threads' lanes, with an arrow from each to the next. The last arrow
// is the one that the stale access adds, and goes back around the outside.
function cyclePicture(cycle) {
  const [ROW, BOX, MARGIN, LETTER] = [64, 26, 24, 8];
  const threads = [...new Set(cycle.map((step) => step.thread))];
  const width = Math.max(...cycle.map((step) => step.text.length)) * LETTER + MARGIN;
  const middle = (index) => MARGIN + threads.indexOf(cycle[index].thread) * (width + MARGIN) + width / 2;
  const top = (index) => MARGIN + index * ROW;
  const label = (x, y, text, style) => shape("text", { x, y, class: style }, text);
  const arrow = (d, style) => shape("path", { d, class: style, "marker-end": "url(#arrowhead)" });
  const last = cycle.length - 1;
  const bottom = top(last) + BOX + MARGIN;
  const steps = cycle.flatMap((step, index) => [
    shape("rect", { x: middle(index) - width / 2, y: top(index), width, height: BOX, rx: 4 }),
    label(middle(index), top(index) + 18, step.text, "step"),
    ...(index < last
      ? [arrow(`M${middle(index)} ${top(index) + BOX} L${middle(index + 1)} ${top(index + 1)}`, "edge"),
        label((middle(index) + middle(index + 1)) / 2 + 8, top(index) + BOX + 20, step.edge, "why")]
      : [arrow(`M${middle(last)} ${top(last) + BOX} V${bottom} H4 V${top(0) + BOX / 2} H${MARGIN}`, "edge back"),
        label(MARGIN, bottom - 6, step.edge, "why back")])]);
  const lanes = threads.map((thread) =>
    label(middle(cycle.findIndex((step) => step.thread === thread)), 14, `thread ${thread}`, "lane"));
  const head = shape("marker", { id: "arrowhead", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" },
    shape("path", { d: "M0 0 L8 4 L0 8 Z" }));
  return element("div", { class: "cycle" },
    shape("svg", { width: threads.length * (width + MARGIN) + 4 * MARGIN, height: bottom + 4, role: "img", "aria-label": "the cycle" },
      head, ...lanes, ...steps));
}

function scheduleParts(schedule) {
  if (!schedule) return [];
  return [schedule.object && paragraph("on", code(schedule.object)), timeline(schedule),
    schedule.cycle && cyclePicture(schedule.cycle),
    schedule.changes.map(({ location, before, after }) =>
      paragraph("changed", code(location), " from ", code(before), " to ", code(after))),
    schedule.reasons.map((reason) => paragraph("why", reason))];
}

function runParts(run) {
  if (!run) return [];
  const row = (tag, ...cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  const sizes = Object.entries(run.sizes).map(([sort, size]) => `${sort} ${size}`);
  return [paragraph("sizes", sizes.join(", ")),
    element("table", {}, row("th", "Action", "Changes", "State"),
      run.steps.map((step, index) => row("td", step.call ? placeLink(step, step.call) : "before",
        index > 0 && code(step.changes.join(", ")), code(step.state.join(", ")))))];
}

function protocolParts({ inferred = [], candidates = [], idle_actions: idle = [] }) {
  return [...inferred.map((lemma) => paragraph("invariant", code(lemma))),
    ...candidates.map((lemma) => paragraph("true in all samples", code(lemma))),
    ...idle.map((action) => paragraph(action.impossible ? "can never run" : "never ran",
      placeLink(action, action.action)))];
}

function boundsParts(bounds) {
  if (!bounds) return [];
  return [paragraph("bounds", `threads: ${bounds.threads}; calls of each: ${bounds.calls}; on `, code(bounds.objects.join(", "))),
    paragraph("calls", code(bounds.operations.join(", ")))];
}

function findingCard(finding, isFault) {
  const places = finding.path ?? [{ ...finding, message: finding.label ?? "here" }, ...finding.notes];
  const steps = places.map((step) =>
    element("li", {}, step.message, step.file && [" (", placeLink(step), ") "],
      step.source_line && code(step.source_line.trim())));
  const values = finding.values.map(({ name, value }) => `${name} = ${value}`).join(", ");
  return element("div", { class: "card finding", style: colour(isFault ? "failed" : "unknown") },
    element("p", {}, element("strong", {}, `${finding.kind}: `), finding.message),
    finding.reason && paragraph("suppressed:", finding.reason),
    places.length > 1 && element("ol", {}, steps),
    values && paragraph("on entry", code(values)),
    scheduleParts(finding.schedule),
    runParts(finding.run),
    witnessParts(finding.witness),
    finding.hint && paragraph("hint:", finding.hint));
}

function methodCard(method) {
  const blocker = method.guarantee !== "strong" && method.blocked_by;
  return element("div", { class: "card", style: colour(gradeOf(method) ?? method.verdict) },
    element("p", {}, element("span", { class: method.verdict }, method.verdict), " \u00a0 ",
      method.guarantee && badge(method.guarantee, `level: ${method.guarantee}`)),
    boundsParts(method.bounds),
    (method.throws ?? []).map(({ type, when }) =>
      paragraph("throws", shortName(type), when && [" only if ", code(when)])),
    method.changes?.length > 0 && paragraph("then may have changed", code(method.changes.join(", "))),
    blocker && paragraph("blocked as", blocker.message, " (", placeLink(blocker), ")"),
    protocolParts(method),
    method.assumes.length > 0 && element("details", {},
      element("summary", { class: "faint" }, `assumes (${method.assumes.length})`),
      method.assumes.map((text) => element("p", {}, text))));
}

function stateLine(state, lines) {
  const indent = lines[state.line - 1].match(/^\s*/)[0];
  const text = state.disjuncts.join(`\n${indent}|| `) || "false";
  return element("div", { class: "state" }, `${indent}{  ${text} }`);
}

// What stands below each line of `file`, and the findings to mark on it. A finding that lies in
// another file is shown at its method.
function remarksOn(file, lines) {
  const below = [];
  const marked = new Map();
  for (const method of methods.filter((method) => method.file === file)) {
    below.push({ line: method.line, node: methodCard(method) });
    // Of statements that end on one line, one that starts on an earlier line ends last.
    for (const state of [...(method.states ?? [])].sort((a, b) => b.line - a.line))
      if (state.file === file) below.push({ line: state.end_line, node: stateLine(state, lines) });
    for (const finding of [...method.findings, ...(method.suppressed ?? [])]) {
      const isHere = finding.file === file;
      const isFault = !finding.reason && !["unsupported", "limit"].includes(finding.kind);
      below.push({ line: isHere ? finding.line : method.line, node: findingCard(finding, isFault) });
      if (isHere && isFault) marked.set(finding.line, finding);
    }
  }
  return { below: groupBy(below, (remark) => remark.line), marked };
}

// Columns count code points.
function lineText(text, finding) {
  if (!finding?.end_column) return text;
  const part = (start, end) => [...text].slice(start, end).join("");
  const [start, end] = [finding.column - 1, finding.end_column - 1];
  return [part(0, start), element("mark", {}, part(start, end)), part(end)];
}

function sourcePage(file, current) {
  const lines = sources[file].split(/\r\n|\r|\n/);
  const { below, marked } = remarksOn(file, lines);
  const listing = lines.map((text, index) => {
    const line = index + 1;
    return element("div", {},
      element("div", { class: line === current ? "code current" : "code" },
        placeLink({ file, line }, String(line)), element("span", {}, lineText(text, marked.get(line)))),
      (below.get(line) ?? []).map((remark) => remark.node));
  });
  return [element("h2", {}, file), listing];
}

function show() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const file = fields.get("file");
  const content = Object.hasOwn(sources, file)
    ? sourcePage(file, Number(fields.get("line")))
    : [chart(), table(fields)];
  document.querySelector("main").replaceWith(element("main", {}, ...content));
  const current = document.querySelector(".current");
  if (current) current.scrollIntoView();
  else scrollTo(0, 0);
}

const counts = [...groupBy(methods, (method) => method.verdict)]
  .sort(([a], [b]) => VERDICTS.indexOf(a) - VERDICTS.indexOf(b))
  .map(([verdict, members]) => `${members.length} ${verdict}`);
document.getElementById("summary").textContent = `${report.command}: ${counts.join(", ") || "no methods"}`;
if (report.jdk) document.getElementById("summary").title = `JDK ${report.jdk.version} at ${report.jdk.home}`;
addEventListener("hashchange", show);
show();
