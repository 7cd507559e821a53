#include "prover/protocol/protocol.h"

Function *protocol_add_function(Protocol *protocol, FunctionKind kind, const char *name,
                                const Sort *domain, uint32_t arity, Sort range) {
  Arena *arena = term_table_arena(protocol->terms);
  Function *function = ARENA_NEW(arena, Function);
  Symbol *symbol = term_symbol(protocol->terms, name, range, RANGE_ALL);
  symbol->meaning = function;
  *function = (Function){.kind = kind, .symbol = symbol, .index = protocol->functions.count};
  for (uint32_t at = 0; at < arity; at++)
    LIST_PUSH(arena, &function->parameters, protocol_variable(protocol, domain[at]));
  LIST_PUSH(arena, &protocol->functions, function);
  return function;
}

const Term *protocol_variable(const Protocol *protocol, Sort sort) {
  return term_variable(protocol->terms, "X", sort, RANGE_ALL);
}

const Term *protocol_application(const Protocol *protocol, const Function *function) {
  return term_apply(protocol->terms, function->symbol, function->parameters);
}

const Term *protocol_after(const Protocol *protocol, const Action *action, const Term *formula) {
  TermList operands = LIST_COPY(term_table_arena(protocol->terms), formula->operands);
  LIST_EACH (operand, operands)
    operands.items[operand_index] = protocol_after(protocol, action, operand);
  LIST_EACH (update, action->updates)
    if (update.function == function_of(formula))
      return term_substitute(protocol->terms, update.value, update.function->parameters, operands);
  return term_rebuild(protocol->terms, formula, operands);
}

const Term *protocol_rename_bound(const Protocol *protocol, const Term *term) {
  if (!(term->theories & THEORY_QUANTIFIERS))
    return term;
  TermList operands = LIST_COPY(term_table_arena(protocol->terms), term->operands);
  LIST_EACH (operand, operands)
    operands.items[operand_index] = protocol_rename_bound(protocol, operand);
  if (term->kind == TERM_FORALL) {
    TermList old = term_bound_variables(term);
    LIST_EACH (variable, old)
      operands.items[variable_index] = protocol_variable(protocol, variable->sort);
    TermList fresh = {.items = operands.items, .count = old.count};
    LIST_LAST(operands) = term_substitute(protocol->terms, LIST_LAST(operands), old, fresh);
  }
  return term_rebuild(protocol->terms, term, operands);
}

void protocol_split(const Protocol *protocol, const Term *formula, TermList *conjuncts) {
  TermTable *terms = protocol->terms;
  if (formula->kind == TERM_AND) {
    LIST_EACH (operand, formula->operands)
      protocol_split(protocol, operand, conjuncts);
  } else if (formula->kind == TERM_FORALL) {
    TermList parts = {0};
    protocol_split(protocol, term_body(formula), &parts);
    LIST_EACH (part, parts)
      LIST_PUSH(term_table_arena(terms), conjuncts,
                term_forall(terms, term_bound_variables(formula), part));
  } else if (!term_is_true(formula)) {
    LIST_PUSH(term_table_arena(terms), conjuncts, formula);
  }
}
