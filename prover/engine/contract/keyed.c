#include "prover/engine/contract/keyed.h"

#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/dispatch.h"
#include "prover/engine/state/contents.h"

#include <assert.h>

static const Term *key_of(Evaluator *evaluator, const Term *object) {
  Moment now = evaluator->scope.now;
  return contents_key(evaluator->proof, object, now.memory, now.clock,
                      &evaluator->byproducts->facts);
}

const Term *keyed_model_call(Evaluator *evaluator, const Formula *call, TermList arguments) {
  const Method *method = call->method;
  if (!method->is_model || method->origin != ORIGIN_LIBRARY || arguments.count == 0)
    return NULL;
  if (method->intrinsic == INTRINSIC_PLAIN_KEY && arguments.count == 2)
    return contents_is_tracked(evaluator->proof, call->operands.items[0]->type.class,
                               arguments.items[0], arguments.items[1]);
  if (method->intrinsic == INTRINSIC_KEY)
    return key_of(evaluator, arguments.items[0]);
  if (!method->is_keyed)
    return NULL;
  Place place = {.field = method->contract->cases.items[0]->accessible.locations.items[0].field,
                 .object = arguments.items[0],
                 .index = key_of(evaluator, arguments.items[1])};
  evaluator->byproducts->reads_more = true;
  return memory_read(evaluator->proof, evaluator->scope.now.memory, place);
}

/* An element of an array of strings or boxes is a plain key. */
static void note_key_in_array(Evaluator *evaluator, const Formula *element, const Term *value) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  if (element->kind != FORMULA_ELEMENT || !contents_is_value_type(element->type))
    return;
  const Term *array = evaluate(evaluator, element->operands.items[0]);
  const Term *index = evaluate(evaluator, element->operands.items[1]);
  const Term *exists = term_all(
      terms, TERMS(object_is_instance(proof, array, element->operands.items[0]->type),
                   term_not(terms, value_is_newer(proof, array, evaluator->scope.now.clock)),
                   term_less_equal(terms, term_integer(terms, 0), index),
                   term_less(terms, index, object_length(proof, array))));
  LIST_PUSH(proof->arena, &evaluator->byproducts->facts,
            term_implies(terms, exists, object_has_type(proof, value, element->type)));
}

/* Is `method` a container's and keyed, or may it run an override that is? */
static bool may_be_keyed(Proof *proof, const Method *method) {
  if (method->is_static || !specification_is_librarys(method) ||
      !overrides_is_container(method->owner))
    return false;
  bool may_be = false;
  LIST_EACH (promise, specification_of(proof->analysis, method)->promises)
    may_be |= promise->declarer->is_keyed;
  TargetList overrides = dispatch_overrides(proof->analysis, method, method->owner);
  LIST_EACH (target, overrides)
    may_be |= target.method->is_keyed;
  return may_be;
}

static bool is_boxing(const Formula *formula) {
  return formula->kind == FORMULA_CALL && formula->method->is_static &&
         g_str_equal(formula->method->name, "valueOf") && formula->operands.count == 1 &&
         type_kind_is_integer(formula->method->parameters.items[0]->type.kind);
}

const Term *keyed_argument(Evaluator *evaluator, const Formula *call, uint32_t position) {
  Proof *proof = evaluator->proof;
  const Formula *argument = call->operands.items[position];
  bool is_key = position == 1 && may_be_keyed(proof, call->method);
  if (is_key && is_boxing(argument)) {
    const Term *box = contents_box(proof, argument->method->owner,
                                   evaluate(evaluator, argument->operands.items[0]));
    if (box)
      return box;
  }
  const Term *value = evaluate(evaluator, argument);
  if (is_key)
    note_key_in_array(evaluator, argument, value);
  return value;
}

static bool is_keyed_case(const Promise *promise) {
  const Method *declarer = promise->declarer;
  return declarer && declarer->is_keyed && promise->written == declarer->contract->cases.items[0];
}

KeyedDefinition keyed_definition(Evaluator *evaluator, const Method *method) {
  const Specification *specification = specification_of(evaluator->proof->analysis, method);
  LIST_EACH (promise, specification->promises) {
    if (!is_keyed_case(promise) || specification->unsupported)
      continue;
    const Formula *rule = promise->written->postconditions.items[0];
    bool has_condition = rule->kind == FORMULA_IMPLIES;
    const Formula *equation = has_condition ? rule->operands.items[1] : rule;
    assert(equation->operands.items[0]->kind == FORMULA_RESULT);
    const Term *condition = has_condition ? evaluate(evaluator, rule->operands.items[0])
                                          : term_boolean(evaluator->proof->terms, true);
    return (KeyedDefinition){.condition = condition,
                             .value = evaluate(evaluator, equation->operands.items[1])};
  }
  return (KeyedDefinition){0};
}

Footprint keyed_narrow(Proof *proof, Footprint footprint, const Promise *promise, Scope scope,
                       const Term *guard, RegionList assignable) {
  if (!is_keyed_case(promise))
    return footprint;
  const Term *object = store_get(scope.now.store, promise->declarer->parameters.items[1]->slot);
  RegionList regions = LIST_COPY(proof->arena, assignable);
  LIST_EACH (region, regions) {
    if (!region.field->is_version)
      continue;
    region.first = region.last = contents_bare_key(proof, object);
    regions.items[region_index] = region;
  }
  guard = term_and(proof->terms, guard,
                   contents_is_tracked(proof, promise->declarer->owner, scope.self, object));
  return term_is_false(guard) ? footprint : footprint_bounded(proof, footprint, guard, regions);
}
