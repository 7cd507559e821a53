#include "front/report/protocol.h"

#include "front/ivy/ivy.h"

#include <string.h>

/* Runs */

static void append_element(GString *text, const Protocol *protocol, Sort sort, Element element) {
  if (element == ELEMENT_UNKNOWN) /* nothing depends on it */
    element = 0;
  if (sort == SORT_BOOLEAN)
    g_string_append(text, element ? "true" : "false");
  else
    g_string_append_printf(text, "%s%u", protocol->sorts.items[sort_number(sort)], element);
}

/* The values of an enumerated sort are the first individuals of that sort. */
static bool is_listed_value(const Protocol *protocol, const Function *function) {
  Sort sort = function->symbol->sort;
  uint32_t earlier = 0;
  for (uint32_t at = 0; at < function->index; at++)
    earlier += protocol->functions.items[at]->symbol->sort == sort;
  return sort != SORT_BOOLEAN && earlier < protocol->fixed_sizes[sort_number(sort)];
}

typedef struct Narrator {
  const Protocol *protocol;
  const Instance *instance;
  const Element *state;
} Narrator;

static void append_value(GString *text, Narrator narrator, Sort sort, Element element) {
  LIST_EACH (function, narrator.protocol->functions) {
    if (function->symbol->sort == sort && is_listed_value(narrator.protocol, function) &&
        narrator.state[narrator.instance->first_cell[function->index]] ==
            (element == ELEMENT_UNKNOWN ? 0 : element)) {
      g_string_append(text, function->symbol->name);
      return;
    }
  }
  append_element(text, narrator.protocol, sort, element);
}

/* `holds(node0)`, `~holds(node0)` or `owner = node1` */
static json_t *fact_of(Narrator narrator, const Function *function, uint32_t row, Element value) {
  bool is_relation = function->symbol->sort == SORT_BOOLEAN;
  g_autoptr(GString) text = g_string_new(is_relation && !value ? "~" : "");
  g_string_append(text, function->symbol->name);
  uint32_t stride = instance_tuples(narrator.instance, function->parameters);
  LIST_EACH (parameter, function->parameters) {
    uint32_t size = instance_size(narrator.instance, parameter->sort);
    stride /= size;
    g_string_append(text, parameter_index ? ", " : "(");
    append_value(text, narrator, parameter->sort, row / stride % size);
  }
  g_string_append(text, function->parameters.count > 0 ? ")" : "");
  if (!is_relation)
    append_value(g_string_append(text, " = "), narrator, function->symbol->sort, value);
  return entry_string(text->str);
}

/* What differs from `before`; or if that is NULL, all but the relations that are false. */
static json_t *facts_of(Narrator narrator, const Element *before) {
  json_t *facts = json_array();
  LIST_EACH (function, narrator.protocol->functions) {
    if (function->kind != FUNCTION_STATE || is_listed_value(narrator.protocol, function))
      continue;
    uint32_t first = narrator.instance->first_cell[function->index];
    for (uint32_t row = 0; row < instance_tuples(narrator.instance, function->parameters); row++) {
      Element value = narrator.state[first + row];
      if (before ? value != before[first + row] : value || function->symbol->sort != SORT_BOOLEAN)
        json_array_append_new(facts, fact_of(narrator, function, row, value));
    }
  }
  return facts;
}

static json_t *step_of(const Protocol *protocol, const Run *run, uint32_t at) {
  Move move = run->moves.items[at];
  Narrator narrator = {.protocol = protocol, .instance = run->instance, .state = move.state};
  json_t *step = json_pack("{soso}", "changes",
                           facts_of(narrator, at > 0 ? run->moves.items[at - 1].state : NULL),
                           "state", facts_of(narrator, NULL));
  if (!move.action)
    return step;
  g_autoptr(GString) call = g_string_new(move.action->name);
  LIST_EACH (argument, move.action->arguments) {
    g_string_append_printf(call, "%s%s = ", argument_index ? ", " : "(", argument->symbol->name);
    append_value(call, narrator, argument->symbol->sort,
                 move.cells[run->instance->first_cell[argument->index]]);
  }
  g_string_append(call, move.action->arguments.count > 0 ? ")" : "");
  entry_set_text(step, "action", move.action->name);
  entry_set_text(step, "call", call->str);
  entry_set_place(step, move.action->span);
  return step;
}

static json_t *run_of(const Protocol *protocol, const Run *run) {
  json_t *sizes = json_object();
  LIST_EACH (sort, protocol->sorts)
    json_object_set_new(sizes, sort, json_integer(run->instance->sizes.of[sort_index]));
  json_t *steps = json_array();
  for (uint32_t at = 0; at < run->moves.count; at++)
    json_array_append_new(steps, step_of(protocol, run, at));
  return json_pack("{sosbso}", "sizes", sizes, "shortest", run->is_shortest, "steps", steps);
}

/* Findings */

static const char *property_title(Arena *arena, const Property *property) {
  const Term *formula = property->formula;
  const Function *flag = formula->kind == TERM_NOT ? function_of(formula->operands.items[0]) : NULL;
  if (flag && flag->kind == FUNCTION_FAILURE)
    return "this assertion";
  return property->label ? arena_format(arena, "the invariant `%s`", property->label)
                         : "this invariant";
}

static Finding vacuity_finding(const Protocol *protocol, Vacuity vacuity) {
  if (vacuity == VACUITY_START)
    return (Finding){.kind = FINDING_VACUOUS,
                     .span = protocol->start.span,
                     .message = "no first state satisfies both the axioms and this"};
  return (Finding){.kind = FINDING_VACUOUS,
                   .span = LIST_LAST(protocol->axiom_spans),
                   .message = "the axioms have no model"};
}

static Finding violation_finding(Arena *arena, const Run *run) {
  const char *title = property_title(arena, run->violated);
  uint32_t steps = run->moves.count - 1;
  return (Finding){.kind = FINDING_SAFETY,
                   .span = run->violated->span,
                   .message = steps == 0
                                  ? arena_format(arena, "%s is false in a first state", title)
                                  : arena_format(arena, "%s is false after %u step%s", title, steps,
                                                 steps == 1 ? "" : "s")};
}

static Finding induction_finding(Arena *arena, const Run *run) {
  return (Finding){.kind = FINDING_INDUCTION,
                   .span = run->violated->span,
                   .message = arena_format(arena, "`%s` may not keep %s",
                                           LIST_LAST(run->moves).action->name,
                                           property_title(arena, run->violated)),
                   .hint = "if no run reaches the state before it, add an invariant that says why"};
}

static Finding limit_finding(const ProtocolResult *result) {
  if (result->is_out_of_time)
    return (Finding){.kind = FINDING_LIMIT,
                     .message = "the time ran out",
                     .hint = "allow more with `--timeout`"};
  if (result->inferred.outcome == INFERENCE_SPENT)
    return (Finding){.kind = FINDING_LIMIT,
                     .message = "the limit on work was reached",
                     .hint = "raise it with `--work`, or add invariants"};
  return (Finding){.kind = FINDING_LIMIT,
                   .message = "the invariant is inductive in the instances that were tried, but "
                              "the solver cannot tell for all sizes"};
}

static json_t *start_entry(const Protocol *protocol, FindingList findings) {
  g_autofree char *name = g_path_get_basename(protocol->span.source->path);
  if (g_str_has_suffix(name, ".ivy"))
    *strrchr(name, '.') = '\0';
  Subject subject = {.kind = SUBJECT_PROTOCOL,
                     .owner = &(Class){.name = name, .package = ""},
                     .name = name,
                     .signature = name,
                     .name_span = protocol->span,
                     .promises = true};
  return entry_new(&subject,
                   &(Result){.verdict = findings_verdict(findings), .findings = findings});
}

json_t *protocol_entry_stopped(const Protocol *protocol, const char *message, const char *hint) {
  Finding finding = {.kind = FINDING_LIMIT, .message = message, .hint = hint};
  return start_entry(protocol, (FindingList){.items = &finding, .count = 1});
}

static json_t *idle_actions_of(const ProtocolResult *result) {
  json_t *actions = json_array();
  LIST_EACH (idle, result->idle_actions) {
    json_t *object =
        json_pack("{sssb}", "action", idle.action->name, "impossible", idle.is_impossible);
    entry_set_place(object, idle.action->span);
    json_array_append_new(actions, object);
  }
  return actions;
}

json_t *protocol_entry(const Protocol *protocol, const ProtocolResult *result) {
  Arena *arena = term_table_arena(protocol->terms);
  const Inferred *inferred = &result->inferred;
  FindingList findings = {0};
  const Run *run = NULL;
  if (result->vacuity != VACUITY_NONE) {
    LIST_PUSH(arena, &findings, vacuity_finding(protocol, result->vacuity));
  } else if (inferred->outcome == INFERENCE_VIOLATED) {
    run = inferred->violation;
    LIST_PUSH(arena, &findings, violation_finding(arena, run));
  } else if (inferred->outcome != INFERENCE_PROVED) {
    run = inferred->counterexample;
    if (run)
      LIST_PUSH(arena, &findings, induction_finding(arena, run));
    if (!run || inferred->outcome != INFERENCE_NOT_INDUCTIVE)
      LIST_PUSH(arena, &findings, limit_finding(result));
  }
  json_t *entry = start_entry(protocol, findings);
  if (run)
    json_object_set_new(json_array_get(entry_list(entry, "findings"), 0), "run",
                        run_of(protocol, run));
  json_t *lemmas = json_array();
  LIST_EACH (lemma, inferred->lemmas)
    json_array_append_new(lemmas, entry_string(ivy_print(arena, protocol, lemma)));
  json_object_set_new(entry, findings.count == 0 ? "inferred" : "candidates", lemmas);
  json_object_set_new(entry, "idle_actions", idle_actions_of(result));
  return entry;
}

/* Text */

enum { MOST_CANDIDATES_SHOWN = 20 };

void protocol_add_remarks(Page *page, const json_t *entry) {
  JSON_EACH (lemma, entry_list(entry, "inferred")) {
    snippet_add_remark(page, "invariant");
    page_add(page, STYLE_PLAIN, "%s\n", json_string_value(lemma));
  }
  const json_t *candidates = entry_list(entry, "candidates");
  JSON_EACH (lemma, candidates) {
    snippet_add_remark(page, "true in all samples");
    if (lemma_index == MOST_CANDIDATES_SHOWN) {
      page_add(page, STYLE_PLAIN, "%zu more, which `--format json` lists\n",
               json_array_size(candidates) - lemma_index);
      break;
    }
    page_add(page, STYLE_PLAIN, "%s\n", json_string_value(lemma));
  }
  JSON_EACH (idle, entry_list(entry, "idle_actions")) {
    snippet_add_remark(page, "warning");
    page_add(page, STYLE_DOUBTFUL, "the action `%s` %s\n", entry_text(idle, "action"),
             json_is_true(json_object_get(idle, "impossible"))
                 ? "can never run"
                 : "never ran in the instances that were explored");
  }
}

void protocol_add_run(Page *page, const json_t *finding) {
  json_t *run = json_object_get(finding, "run");
  if (!run)
    return;
  json_t *sizes = json_object_get(run, "sizes");
  for (void *size = json_object_iter(sizes); size; size = json_object_iter_next(sizes, size)) {
    if (size == json_object_iter(sizes))
      snippet_add_remark(page, "sizes");
    page_add(page, STYLE_PLAIN, "%s %" JSON_INTEGER_FORMAT "%s", json_object_iter_key(size),
             json_integer_value(json_object_iter_value(size)),
             json_object_iter_next(sizes, size) ? ", " : "\n");
  }
  JSON_EACH (step, entry_list(run, "steps")) {
    const char *call = entry_text(step, "call");
    snippet_add_remark(page, call ? call : "before");
    JSON_EACH (change, entry_list(step, "changes"))
      page_add(page, STYLE_PLAIN, "%s%s", change_index ? ", " : "", json_string_value(change));
    bool is_empty = json_array_size(entry_list(step, "changes")) == 0;
    const char *nothing = step_index == 0 ? "every relation is empty" : "no change";
    page_add(page, STYLE_PLAIN, "%s\n", is_empty ? nothing : "");
  }
  if (entry_kind_of(finding) == FINDING_SAFETY && json_is_false(json_object_get(run, "shortest"))) {
    snippet_add_remark(page, "note");
    page_add(page, STYLE_PLAIN, "the instance is too large to rule out a shorter run\n");
  }
}
