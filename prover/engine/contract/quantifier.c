#include "prover/engine/contract/quantifier.h"

#include "prover/engine/state/contents.h"
#include "prover/engine/state/location_set.h"
#include "prover/engine/state/sharing.h"
#include "prover/term/term_sum.h"

void quantifier_generalise_facts(Evaluator *evaluator, uint32_t first, TermList variables) {
  TermTable *terms = evaluator->proof->terms;
  TermList facts = evaluator->byproducts->facts;
  for (uint32_t index = first; index < facts.count; index++) {
    bool is_about_them = false;
    LIST_EACH (variable, variables)
      is_about_them |= term_mentions(terms, facts.items[index], variable);
    if (is_about_them)
      facts.items[index] =
          sharing_quantifiers(evaluator->proof, term_forall(terms, variables, facts.items[index]));
  }
}

const Term *quantifier_choose(Proof *proof, const char *name, Type type, TermList own,
                              TermList parts, Integer clock) {
  TermList mentioned = LIST_COPY(proof->arena, own);
  LIST_EACH (part, parts)
    value_add_free_variables(proof, part, &mentioned);
  Provenance provenance = {
      .source = SOURCE_FUNCTION, .type = type, .serial = proof->symbols->serial};
  return term_apply(
      proof->terms, value_symbol(proof, name, provenance, clock),
      (TermList){.items = mentioned.items + own.count, .count = mentioned.count - own.count});
}

/* Adds that `claim` holds for all `variables`, and spells it out at both ends of their `range`.
 * False if the range may have no end. */
static bool add_for_finite_range(Evaluator *evaluator, TermList variables, const Term *range,
                                 const Term *claim) {
  TermTable *terms = evaluator->proof->terms;
  TermList facts = {0};
  LIST_PUSH(evaluator->proof->arena, &facts, term_forall(terms, variables, claim));
  LIST_EACH (variable, variables) {
    const Term *ends[2] = {0};
    if (variable->sort != SORT_INTEGER)
      continue;
    bool has_ends = term_bounds_of(terms, variable, range, &ends[0], &ends[1]);
    if (!range_is_bounded(variable->range) && !(has_ends && variables.count == 1))
      return false;
    for (size_t side = 0; variables.count == 1 && side < 2; side++) {
      if (ends[side])
        LIST_PUSH(
            evaluator->proof->arena, &facts,
            term_implies(terms,
                         value_fits(evaluator->proof, ends[side],
                                    value_provenance(evaluator->proof, variable->symbol)->type),
                         term_substitute(terms, claim, variables, TERMS(ends[side]))));
    }
  }
  LIST_APPEND(evaluator->proof->arena, &evaluator->byproducts->facts, facts);
  return true;
}

/* The body at a witness, which lies in the range if anything does, and which nothing there beats.
 */
static const Term *extreme(Evaluator *evaluator, const Formula *formula, TermList variables,
                           const Term *range, const Term *body) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  TermList witnesses = {0};
  LIST_EACH (bound, formula->bound)
    LIST_PUSH(proof->arena, &witnesses,
              quantifier_choose(proof, bound->name, bound->type, variables, TERMS(range, body),
                                evaluator->scope.now.clock));
  const Term *is_inhabited = term_substitute(terms, range, variables, witnesses);
  const Term *best = term_substitute(terms, body, variables, witnesses);
  const Term *is_unbeaten = formula->kind == FORMULA_MINIMUM ? term_less_equal(terms, best, body)
                                                             : term_less_equal(terms, body, best);
  const Term *claim = term_implies(terms, range, term_and(terms, is_inhabited, is_unbeaten));
  bool is_finite = true;
  LIST_EACH (bound, formula->bound)
    is_finite &= bound->type.kind <= TYPE_REFERENCE || bound->type.kind == TYPE_INTEGER;
  if (!is_finite || !add_for_finite_range(evaluator, variables, range, claim))
    proof_lacks(proof, formula->span, "`\\min` and `\\max` are supported only over a finite range");
  const Term *of_none =
      quantifier_choose(proof, "undefined", formula->type, variables, TERMS(range, body), 0);
  return term_if(terms, is_inhabited, best, of_none);
}

static const Term *sum(Evaluator *evaluator, const Formula *formula, TermList variables,
                       const Term *range, const Term *body) {
  Proof *proof = evaluator->proof;
  bool is_on_integers = body->sort == SORT_INTEGER;
  LIST_EACH (variable, variables)
    is_on_integers &= variable->sort == SORT_INTEGER;
  bool is_product = formula->kind == FORMULA_PRODUCT;
  const Term *total = NULL;
  if (is_on_integers)
    total = is_product ? term_product(proof->terms, variables, range, body)
                       : term_sum(proof->terms, variables, range, body);
  if (total)
    return total;
  proof_lacks(proof, formula->span,
              is_product ? "`\\product` is supported only on integers, between two bounds"
                         : "`\\sum` is supported only on integers, between two bounds");
  return value_fresh(proof, "sum", formula->type, SOURCE_LOCAL);
}

/* A reference ranges over the objects of its type that exist, and is never null. Strings and boxes
 * are values, so those that are yet to be made count too. */
const Term *quantifier_bind(Proof *proof, Scope *scope, const Formula *formula,
                            TermList *variables) {
  TermTable *terms = proof->terms;
  const Term *range = term_boolean(terms, true);
  LIST_EACH (bound, formula->bound) {
    Integer clock = contents_is_value_type(bound->type) ? RANGE_INFINITY : scope->now.clock;
    const Term *variable = value_bound(proof, bound->name, bound->type, clock);
    LIST_PUSH(proof->arena, variables, variable);
    scope->bindings = scope_bind(proof, scope->bindings, bound, variable);
    if (bound->type.kind != TYPE_REFERENCE)
      continue;
    const Term *is_instance = object_is_instance(proof, variable, bound->type);
    if (bound->nullness == NULLNESS_NULLABLE)
      is_instance = term_or(terms, is_instance, value_is_null(proof, variable));
    range = term_and(terms, range, is_instance);
  }
  return range;
}

const Term *quantifier_evaluate(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  Evaluator inner = *evaluator;
  TermList variables = {0};
  const Term *range = quantifier_bind(proof, &inner.scope, formula, &variables);
  uint32_t first_fact = evaluator->byproducts->facts.count;
  inner.guard = term_and(terms, evaluator->guard, range);
  range = term_and(terms, range, evaluate(&inner, formula->operands.items[0]));
  inner.guard = term_and(terms, evaluator->guard, range);
  const Term *body = evaluate(&inner, formula->operands.items[1]);
  quantifier_generalise_facts(evaluator, first_fact, variables);
  if (formula->kind == FORMULA_SET_UNION_OVER)
    return set_union_over(proof, variables, range, body);
  if (formula->kind == FORMULA_MINIMUM || formula->kind == FORMULA_MAXIMUM)
    return extreme(evaluator, formula, variables, range, body);
  if (formula->kind == FORMULA_SUM || formula->kind == FORMULA_PRODUCT)
    return sum(evaluator, formula, variables, range, body);
  if (formula->kind == FORMULA_FORALL)
    return sharing_quantifiers(proof,
                               term_forall(terms, variables, term_implies(terms, range, body)));
  return sharing_quantifiers(proof, term_exists(terms, variables, term_and(terms, range, body)));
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
  return sharing_quantifiers(
      evaluator->proof,
      elements_are_non_null(evaluator, formula, evaluate(evaluator, array), array->type));
}
