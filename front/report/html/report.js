// The report that the page holds as JSON, and what all views of it share. Text only ever becomes
// text nodes.
"use strict";

const { report, sources } = JSON.parse(document.getElementById("data").textContent);
const methods = report.methods;

// Each list goes from best to worst. Lemmas and explored classes have no level.
const LEVELS = ["nothrow", "strong", "relaxed", "basic", "noleak", "none", "unknown"];
const NOT_A_METHOD = "other";
const VERDICTS = ["proved", "bounded", "unknown", "failed"];

// Methods are graded by level if the run inferred levels, and else by verdict. Under `infer`, the
// verdict of a method that promises nothing only repeats whether it has a level.
const hasLevels = methods.some((method) => method.guarantee);
const hasVerdicts = report.command !== "infer" ||
  methods.some((method) => method.promises || method.verdict === "failed");
const levelOf = (method) => method.guarantee ?? NOT_A_METHOD;
const verdictOf = (method) => method.verdict;
const grades = hasLevels ? [...LEVELS, NOT_A_METHOD] : VERDICTS;
const gradeOf = hasLevels ? levelOf : verdictOf;

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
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

const paragraph = (label, ...content) =>
  element("p", {}, element("span", { class: "faint" }, `${label} `), ...content);
const code = (text) => element("code", {}, text);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// A message has its code between backquotes.
const prose = (text) => text.split("`").map((part, index) => (index % 2 ? code(part) : part));

const isFault = (finding) => !finding.reason && !["unsupported", "limit", "induction"].includes(finding.kind);

// Why the method is not better than it is, the weightiest first. Each is a finding with a heading.
function reasonsOf(method) {
  const headed = (findings, heading) => (findings ?? []).map((finding) => ({ finding, heading: heading(finding) }));
  const findings = [...method.findings].sort((a, b) => isFault(b) - isFault(a));
  const others = [...findings, ...(method.suppressed ?? []), ...(method.suspects ?? [])];
  const blocker = method.blocked_by;
  const isRepeated = (finding) => finding.line === blocker.line && finding.message.endsWith(blocker.message);
  const next = method.guarantee === "basic" ? "strong" : LEVELS[LEVELS.indexOf(method.guarantee) - 1];
  return [
    ...headed(findings, (finding) => finding.kind),
    ...headed(method.suppressed, (finding) => `${finding.kind} (suppressed)`),
    ...headed(method.suspects, (finding) => `${finding.kind} (suspected)`),
    ...headed(blocker && !others.some(isRepeated) ? [blocker] : [], () => `not ${next}`)];
}

// A list of terms and their meanings that is folded away.
function glossary(title, terms) {
  return element("details", { class: "glossary" }, element("summary", {}, title),
    element("dl", {}, terms.map(([term, meaning]) => [element("dt", {}, term), element("dd", {}, ...prose(meaning))])));
}
