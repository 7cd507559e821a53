// What shows a finding to be real: a witness, a schedule of threads, or the run of a protocol.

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
    element("table", { class: "run" }, row("th", "Action", "Changes", "State"),
      run.steps.map((step, index) => row("td", step.call ? placeLink(step, step.call) : "before",
        index > 0 && code(step.changes.join(", ")), code(step.state.join(", ")))))];
}
