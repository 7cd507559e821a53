// A source file. Below the line of each method's name stands its card, with the reasons for its
// result, and below each statement the state after it.

const LONGEST_UNFOLDED_STATE = 100;
const LONGEST_LABEL = 60;

const NOTATION = [
  ["{ A || B }", "The state: one of these cases holds. `{ false }` is never reached."],
  ["\\flow == norm", "The code goes on. Else it has jumped (`return`, `break`), or has thrown that exception."],
  ["\\flow <: E - F", "It has thrown an `E` that is not an `F`."],
  ["\\old(x)", "The value of `x` on entry to the method."],
  ["\\result", "The value that is returned."],
  ["x.f |-> v", "The method owns the field `x.f`, which holds `v`. `_` is any value."],
  ["A ** B", "Both hold, and own different locations. `emp` owns none."],
  ["\\fresh(x), \\newer(x)", "`x` was made after entry; or in or after one of the calls on the way."],
  ["\\typeof(x) <: C", "The class of `x` is `C`, or extends or implements it."],
  ["(int) (a + b)", "The sum as Java computes it, which may wrap around. Without the cast it is exact."],
  ["get(\u2026), (new Box)", "What a call returned, and an object that the method has made."],
  ["?i, \\past(x.f)", "A value that the variable or the field had at some earlier point."],
  ["#2", "The second value that goes by that name."],
];

// Columns count code points.
const columns = (text, start, end) => [...text].slice(start - 1, end && end - 1).join("");

// The cards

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

function stepItem(step) {
  return element("li", {}, prose(step.message), step.file && [" (", placeLink(step), ") "],
    step.source_line && code(lineText(step.source_line, step)));
}

function reasonPart({ finding, heading }, method) {
  const places = finding.path ?? [{ ...finding, message: finding.label ?? "here" }, ...finding.notes];
  const values = finding.values.map(({ name, value }) => `${name} = ${value}`).join(", ");
  const isFailure = method.findings.includes(finding) && isFault(finding);
  return element("details", { class: "reason", ...(finding !== method.blocked_by && { open: "" }) },
    element("summary", {}, element("strong", { class: isFailure ? "failed" : "" }, `${heading}: `), prose(finding.message)),
    finding.reason && paragraph("suppressed:", finding.reason),
    finding.doubt && paragraph("in doubt:", prose(finding.doubt)),
    element("ol", {}, places.map(stepItem)),
    values && paragraph("on entry", code(values)),
    scheduleParts(finding.schedule),
    runParts(finding.run),
    witnessParts(finding.witness),
    finding.hint && paragraph("hint:", prose(finding.hint)));
}

function methodCard(method) {
  return element("div", { class: "card", style: colour(method.verdict === "failed" ? "failed" : gradeOf(method)) },
    element("p", { class: "title" }, code(method.member === "protocol" ? method.name : method.signature),
      hasVerdicts && element("span", { class: method.verdict }, method.verdict),
      method.guarantee && badge(method.guarantee, `level: ${method.guarantee}`)),
    boundsParts(method.bounds),
    reasonsOf(method).map((reason) => reasonPart(reason, method)),
    (method.throws ?? []).map(({ type, when }) =>
      paragraph("throws", shortName(type), when && [" only if ", code(when)])),
    method.changes?.length > 0 && paragraph("then may have changed", code(method.changes.join(", "))),
    protocolParts(method),
    method.assumes.length > 0 && element("details", {},
      element("summary", { class: "faint" }, counted(method.assumes.length, "assumption")),
      method.assumes.map((text) => element("p", {}, prose(text)))));
}

// The states

function labelOf(state, method, lines) {
  if (state.line === method.line && state.column === method.column) return "on entry";
  const statement = [...columns(lines[state.line - 1], state.column, state.end_column).trim()];
  const isCut = statement.length > LONGEST_LABEL || state.end_line > state.line;
  return ["after ", code(statement.slice(0, LONGEST_LABEL).join("") + (isCut ? " \u2026" : ""))];
}

function stateLine(state, method, lines) {
  const label = element("span", { class: "faint" }, labelOf(state, method, lines));
  const text = state.disjuncts.join("\n|| ") || "false";
  const style = `--indent: ${lines[state.line - 1].match(/^\s*/)[0].replaceAll("\t", "    ").length}ch`;
  if (text.length <= LONGEST_UNFOLDED_STATE && state.disjuncts.length <= 1)
    return element("div", { class: "state", style }, label, " ", element("span", { class: "formula" }, `{ ${text} }`));
  return element("details", { class: "state", style },
    element("summary", {}, label, ` ${counted(state.disjuncts.length, "case")}`),
    element("div", { class: "formula" }, `{  ${text} }`));
}

// The listing

// What stands below each line of `file`, and the faults to mark on it, whichever method has them.
function remarksOn(file, lines) {
  const below = [];
  for (const method of methods.filter((method) => method.file === file)) {
    below.push({ line: method.line, node: methodCard(method) });
    // Of statements that end on one line, one that starts on an earlier line ends last.
    for (const state of [...(method.states ?? [])].sort((a, b) => b.line - a.line))
      if (state.file === file) below.push({ line: state.end_line, node: stateLine(state, method, lines) });
  }
  const faults = methods.flatMap((method) => method.findings).filter((finding) => finding.file === file && isFault(finding));
  return { below: groupBy(below, (remark) => remark.line), marked: new Map(faults.map((fault) => [fault.line, fault])) };
}

// With the code at `place` marked, if there is one.
function lineText(text, place) {
  if (!place?.end_column) return text;
  const { column, end_column: end } = place;
  return [columns(text, 1, column), element("mark", { title: place.message }, columns(text, column, end)), columns(text, end)];
}

function sourcePage(file, current) {
  const lines = sources[file].split(/\r\n|\r|\n/);
  const { below, marked } = remarksOn(file, lines);
  const listing = lines.map((text, index) => {
    const line = index + 1;
    return element("div", {},
      element("div", { class: line === current ? "code start" : "code" },
        placeLink({ file, line }, String(line)), element("span", {}, lineText(text, marked.get(line)))),
      (below.get(line) ?? []).map((remark) => remark.node));
  });
  const hasStates = methods.some((method) => method.file === file && method.states);
  return [element("h2", {}, file),
    hasStates && glossary("Key to the states", NOTATION.map(([form, meaning]) => [code(form), meaning])), listing];
}
