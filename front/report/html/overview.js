// The overview: the counts, a chart of the classes, and a table of the methods. Its address holds the
// order of the chart and the filters of the table.

const ROWS_AT_ONCE = 300;
const MOST_CLASSES_UNFOLDED = 20;

const MEANINGS_OF_LEVELS = {
  nothrow: "It never throws, and leaks nothing.",
  strong: "If it throws, it has changed nothing that existed before the call.",
  relaxed: "If it throws, whatever it has changed has a value that its contract gives.",
  basic: "If it throws, it may have changed things, but the class's invariants hold.",
  noleak: "However it ends, it has released or handed on each resource that it acquired.",
  none: "A leak is not ruled out.",
  unknown: "No level is proved: a limit was reached, or a construct is not supported.",
  [NOT_A_METHOD]: "A lemma, a predicate or an explored class, which has no level.",
};

const MEANINGS_OF_VERDICTS = {
  proved: report.command === "check"
    ? "It meets its contract. With no contract it may throw, but has no leak, broken invariant or lost exception."
    : "What it promises holds on every run, under the assumptions that are listed with it.",
  bounded: "Nothing was found within the bounds on threads and calls. This is no proof.",
  unknown: "Nothing is proved or refuted. The reason says what stood in the way.",
  failed: "Something that it promises does not follow, or a fault was found in it.",
};

// The counts

// Each count leads to the rows that it counts.
function legend(filter, order, keyOf) {
  const groups = groupBy(methods, keyOf);
  return element("div", { class: `legend ${filter}` }, order.filter((key) => groups.has(key)).map((key) =>
    element("a", { href: address({ [filter]: key }) }, badge(key, `${key} ${groups.get(key).length}`))));
}

function counts() {
  const isRelevant = ([grade]) => grade !== NOT_A_METHOD || methods.some((method) => !method.guarantee);
  const explained = (meanings) => Object.entries(meanings).filter(isRelevant).map(([grade, meaning]) => [badge(grade), meaning]);
  return [
    hasVerdicts && [element("h2", {}, "Verdicts"), legend("verdict", VERDICTS, verdictOf),
      glossary("What the verdicts mean", explained(MEANINGS_OF_VERDICTS))],
    hasLevels && [element("h2", {}, "Guarantees"), legend("level", grades, levelOf),
      glossary("What the levels mean", [...explained(MEANINGS_OF_LEVELS),
        ["", "From `nothrow` to `noleak`, each level includes those below it. A method may be better than is proved."]])]];
}

// The chart

// The mean place of the methods in the order from best to worst.
function weaknessOf(members) {
  const places = members.filter((method) => gradeOf(method) !== NOT_A_METHOD).map((method) => grades.indexOf(gradeOf(method)));
  return places.reduce((sum, place) => sum + place, 0) / (places.length || 1);
}

// The groups of `members`, as pairs of a name and its members.
function sortedGroups(members, keyOf, order) {
  const groups = [...groupBy(members, keyOf)].sort(([a], [b]) => a.localeCompare(b));
  const weakness = new Map(groups.map(([name, group]) => [name, weaknessOf(group)]));
  return order === "name" ? groups : groups.sort(([a], [b]) => weakness.get(b) - weakness.get(a));
}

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

function packageSection(name, members, order, isOpen) {
  const classRow = ([qualified, inClass]) => chartRow("div",
    element("a", { href: address({ class: qualified }) }, qualified.slice(name ? name.length + 1 : 0)), inClass);
  return element("details", { "data-package": name, ...(isOpen && { open: "" }) },
    chartRow("summary", name || "(unnamed package)", members),
    sortedGroups(members, (method) => method.class, order).map(classRow));
}

function menu(name, label, choices, fields) {
  const select = element("select", { name, "aria-label": label },
    choices.map(([value, text]) => element("option", { value }, text)));
  select.value = fields.get(name) ?? "";
  if (select.selectedIndex < 0) select.value = "";
  return select;
}

function chart(fields) {
  const order = menu("order", "order of the classes", [["", "weakest first"], ["name", "by name"]], fields);
  const sections = element("div", { id: "chart" });
  const draw = (isOpen) => sections.replaceChildren(...sortedGroups(methods, (method) => method.package, order.value)
    .map(([name, members]) => packageSection(name, members, order.value, isOpen(name))));
  order.addEventListener("input", () => {
    const open = new Set([...sections.querySelectorAll("[open]")].map((section) => section.dataset.package));
    amendAddress([order]);
    draw((name) => open.has(name));
  });
  const isSmall = groupBy(methods, (method) => method.class).size <= MOST_CLASSES_UNFOLDED;
  draw(() => isSmall);
  return [element("div", { class: "heading" }, element("h2", {}, "Classes"), order), sections];
}

// The table

// What keeps a `strong` method from `nothrow` is all that it throws.
function reasonText(method) {
  const [reason] = reasonsOf(method);
  const thrown = (method.throws ?? []).map((escape) => `\`${shortName(escape.type)}\``);
  if (reason && reason.finding !== method.blocked_by) return `${reason.heading}: ${reason.finding.message}`;
  if (reason && method.guarantee !== "strong") return reason.finding.message;
  return thrown.length > 0 ? `throws ${thrown.join(", ")}` : "";
}

function methodRow(method) {
  return element("tr", {},
    element("td", {}, placeLink(method, titleOf(method))),
    hasLevels && element("td", {}, badge(levelOf(method))),
    hasVerdicts && element("td", { class: method.verdict }, method.verdict),
    element("td", { class: method.verdict === "failed" ? "" : "faint" }, prose(reasonText(method))));
}

// `level` is a level, or `below-` and one. A method with the level `unknown` is below all.
function hasLevel(method, level) {
  const bound = LEVELS.indexOf(level.replace(/^below-/, ""));
  return level.startsWith("below-") ? LEVELS.indexOf(method.guarantee) > bound : levelOf(method) === level;
}

function searchedText(method) {
  const reasons = reasonsOf(method).map(({ heading, finding }) => `${heading}: ${finding.message}`);
  return [titleOf(method), reasonText(method), ...reasons].join(" ").replaceAll("`", "").toLowerCase();
}

// Failures come first.
function matching(wanted) {
  const words = wanted.search.replaceAll("`", "").toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = (text) => words.every((word) => text.includes(word));
  const chosen = methods.filter((method) =>
    (!wanted.class || method.class === wanted.class) && (!wanted.level || hasLevel(method, wanted.level)) &&
    (!wanted.verdict || method.verdict === wanted.verdict) && (words.length === 0 || hasWords(searchedText(method))));
  return chosen.sort((a, b) => (b.verdict === "failed") - (a.verdict === "failed"));
}

function filterControls(fields) {
  const plain = (values) => values.map((value) => [value, value]);
  const classes = [...new Set(methods.map((method) => method.class))].sort();
  const bounds = LEVELS.slice(0, LEVELS.indexOf("none")).map((level) => [`below-${level}`, `below ${level}`]);
  return [
    element("input", { name: "search", type: "search", placeholder: "Search methods and reasons",
      "aria-label": "search", value: fields.get("search") ?? "" }),
    menu("class", "class", [["", "any class"], ...plain(classes)], fields),
    hasLevels && menu("level", "level", [["", "any level"], ...bounds, ...plain(grades)], fields),
    hasVerdicts && menu("verdict", "verdict", [["", "any verdict"], ...plain(VERDICTS)], fields),
  ].filter(Boolean);
}

function table(fields, leastRows) {
  const controls = filterControls(fields);
  const count = element("span", { id: "count", class: "faint", role: "status" });
  const body = element("tbody", { id: "rows" });
  const more = element("button", {}, "Show more");
  let rest = [];

  function showMore(rows) {
    for (const method of rest.splice(0, rows)) body.append(methodRow(method));
    more.hidden = rest.length === 0;
  }
  function filter(rows) {
    rest = matching(Object.fromEntries(controls.map((control) => [control.name, control.value])));
    count.textContent = `${rest.length} of ${methods.length}`;
    body.replaceChildren();
    showMore(rows);
  }
  for (const control of controls) {
    control.addEventListener("input", () => {
      amendAddress(controls);
      filter(ROWS_AT_ONCE);
    });
  }
  more.addEventListener("click", () => showMore(ROWS_AT_ONCE));
  filter(Math.max(leastRows, ROWS_AT_ONCE));

  const isFiltered = controls.some((control) => control.value);
  const headings = ["Method", hasLevels && "Level", hasVerdicts && "Verdict", "Reason"].filter(Boolean);
  return [element("h2", isFiltered ? { class: "start" } : {}, "Methods"),
    element("div", { class: "filters" }, controls, count),
    element("table", { class: "methods" }, element("thead", {}, element("tr", {},
      headings.map((heading) => element("th", {}, heading)))), body), more];
}

const overview = (fields, leastRows) => [counts(), chart(fields), table(fields, leastRows)];
