#include "prover/protocol/infer/alternation.h"

static uint32_t sorts_of(TermList variables) {
  uint32_t sorts = 0;
  LIST_EACH (variable, variables)
    sorts |= sort_bit(variable->sort);
  return sorts;
}

static void add_edges(Alternations *graph, uint32_t sources, uint32_t targets) {
  for (uint32_t sort = 0; sort < PROTOCOL_MOST_SORTS; sort++)
    if (sources >> sort & 1)
      graph->targets[sort] |= targets;
}

/* `term` is taken to have the value `holds`, under universal variables of the sorts `outer`. */
static void add_formula(Alternations *graph, const Term *term, bool holds, uint32_t outer) {
  if (!(term->theories & THEORY_QUANTIFIERS))
    return;
  if (term->kind == TERM_FORALL) {
    uint32_t sorts = sorts_of(term_bound_variables(term));
    if (!holds)
      add_edges(graph, outer, sorts);
    add_formula(graph, term_body(term), holds, holds ? outer | sorts : outer);
    return;
  }
  LIST_EACH (operand, term->operands) {
    if (term->kind != TERM_NOT)
      add_formula(graph, operand, holds, outer);
    if (term->kind != TERM_AND && term->kind != TERM_OR)
      add_formula(graph, operand, !holds, outer);
  }
}

static Alternations stated_in(const Protocol *protocol) {
  Alternations graph = {0};
  LIST_EACH (axiom, protocol->axioms)
    add_formula(&graph, axiom, true, 0);
  LIST_EACH (property, protocol->properties)
    add_formula(&graph, property.formula, true, 0);
  return graph;
}

bool alternations_are_stated(const Protocol *protocol) {
  Alternations graph = stated_in(protocol);
  for (uint32_t sort = 0; sort < PROTOCOL_MOST_SORTS; sort++)
    if (graph.targets[sort])
      return true;
  return false;
}

Alternations alternations_of(const Protocol *protocol) {
  Alternations graph = stated_in(protocol);
  LIST_EACH (function, protocol->functions)
    add_edges(&graph, sorts_of(function->parameters), sort_bit(function->symbol->sort));
  LIST_EACH (action, protocol->actions)
    LIST_EACH (conjunct, action.guard)
      add_formula(&graph, conjunct, true, 0);
  return graph;
}

/* The sorts `from`, and all that they lead to. */
static uint32_t closure(Alternations graph, uint32_t from) {
  for (uint32_t before = 0; before != from;) {
    before = from;
    for (uint32_t sort = 0; sort < PROTOCOL_MOST_SORTS; sort++)
      if (from >> sort & 1)
        from |= graph.targets[sort];
  }
  return from;
}

bool alternations_lead(Alternations graph, Sort from, Sort to) {
  return sort_is_uninterpreted(from) &&
         closure(graph, graph.targets[sort_number(from)]) & sort_bit(to);
}

bool alternations_admit(Alternations graph, const Term *formula, TermList parameters) {
  Alternations extended = graph;
  add_formula(&extended, formula, true, sorts_of(parameters));
  for (uint32_t sort = 0; sort < PROTOCOL_MOST_SORTS; sort++)
    if (closure(extended, extended.targets[sort] & ~graph.targets[sort]) >> sort & 1)
      return false;
  return true;
}
