#include "prover/engine/contract/quantifier.h"

#include "prover/term/term_sum.h"

/* A fact about the bound variables holds for all their values. */
static void generalise_facts(Evaluator *evaluator, uint32_t first, TermList variables) {
  TermTable *terms = evaluator->proof->terms;
  TermList facts = evaluator->byproducts->facts;
  for (uint32_t index = first; index < facts.count; index++) {
    bool is_about_them = false;
    LIST_EACH (variable, variables)
      is_about_them |= term_mentions(terms, facts.items[index], variable);
    if (is_about_them)
      facts.items[index] = term_forall(terms, variables, facts.items[index]);
  }
}

static const Term *sum(Evaluator *evaluator, const Formula *formula, TermList variables,
                       const Term *range, const Term *body) {
  Proof *proof = evaluator->proof;
  bool is_on_integers = body->sort == SORT_INTEGER;
  LIST_EACH (variable, variables)
    is_on_integers &= variable->sort == SORT_INTEGER;
  const Term *total = is_on_integers ? term_sum(proof->terms, variables, range, body) : NULL;
  if (total)
    return total;
  proof_lacks(proof, formula->span, "`\\sum` is supported only on integers, between two bounds");
  return value_fresh(proof, "sum", formula->type, SOURCE_LOCAL);
}

/* A reference ranges over the objects of its type that exist, and is never null. */
const Term *quantifier_evaluate(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  Evaluator inner = *evaluator;
  TermList variables = {0};
  const Term *range = term_boolean(terms, true);
  LIST_EACH (bound, formula->bound) {
    const Term *variable = value_bound(proof, bound->name, bound->type, inner.scope.now.clock);
    LIST_PUSH(proof->arena, &variables, variable);
    inner.scope.bindings = scope_bind(proof, inner.scope.bindings, bound, variable);
    if (bound->type.kind != TYPE_REFERENCE)
      continue;
    const Term *is_instance = object_is_instance(proof, variable, bound->type);
    if (bound->nullness == NULLNESS_NULLABLE)
      is_instance = term_or(terms, is_instance, value_is_null(proof, variable));
    range = term_and(terms, range, is_instance);
  }
  uint32_t first_fact = evaluator->byproducts->facts.count;
  inner.guard = term_and(terms, evaluator->guard, range);
  range = term_and(terms, range, evaluate(&inner, formula->operands.items[0]));
  inner.guard = term_and(terms, evaluator->guard, range);
  const Term *body = evaluate(&inner, formula->operands.items[1]);
  generalise_facts(evaluator, first_fact, variables);
  if (formula->kind == FORMULA_SUM)
    return sum(evaluator, formula, variables, range, body);
  if (formula->kind == FORMULA_FORALL)
    return term_forall(terms, variables, term_implies(terms, range, body));
  return term_exists(terms, variables, term_and(terms, range, body));
}

static const Term *elements_are_non_null(Evaluator *evaluator, const Formula *formula,
                                         const Term *array, Type type) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  const Term *is_non_null = value_is_non_null(proof, array);
  if (type.dimensions == 0 || type_element(type).kind != TYPE_REFERENCE)
    return is_non_null;
  const Term *index = value_bound(proof, "i", type_plain(TYPE_INT), 0);
  Place place = {analysis_elements(proof->analysis, type), array, index};
  const Term *element = memory_read(proof, evaluator->scope.now.memory, place);
  const Term *is_inside = term_and(terms, term_less_equal(terms, term_integer(terms, 0), index),
                                   term_less(terms, index, object_length(proof, array)));
  Evaluator inner = *evaluator;
  inner.guard = term_all(terms, TERMS(evaluator->guard, is_non_null, is_inside));
  Read read = {place, element, inner.guard, formula, evaluator->later_store != NULL};
  LIST_PUSH(proof->arena, &evaluator->byproducts->reads, read);
  const Term *each = elements_are_non_null(&inner, formula, element, type_element(type));
  return term_and(terms, is_non_null,
                  term_forall(terms, TERMS(index), term_implies(terms, is_inside, each)));
}

const Term *quantifier_non_null_elements(Evaluator *evaluator, const Formula *formula) {
  const Formula *array = formula->operands.items[0];
  return elements_are_non_null(evaluator, formula, evaluate(evaluator, array), array->type);
}
