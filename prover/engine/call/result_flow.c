/* What type flow knows of the results that erasure leaves untyped. */
#include "prover/analysis/flow/type_flow.h"
#include "prover/engine/call/call.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/object.h"

/* More exact classes than this are not listed for the solver. */
enum { MOST_LISTED_CLASSES = 4 };

static bool are_subtypes(TypeList types, Type super) {
  LIST_EACH (type, types) {
    if (!type_is_subtype(type, super))
      return false;
  }
  return true;
}

static const Term *is_exactly_one_of(Proof *proof, const Term *value, TypeList types) {
  const Term *fact = value_is_null(proof, value);
  LIST_EACH (type, types)
    fact =
        term_or(proof->terms, fact,
                term_equal(proof->terms, object_class(proof, value), classes_number(proof, type)));
  return fact;
}

static const Term *fact_of_flow(Proof *proof, const Term *value, const TypeSet *set,
                                Type expected) {
  if (set->outside.count == 0 && set->exact.count > 0 && set->exact.count <= MOST_LISTED_CLASSES)
    return is_exactly_one_of(proof, value, set->exact);
  if (are_subtypes(set->exact, expected) && are_subtypes(set->outside, expected))
    return object_has_type(proof, value, expected);
  return term_boolean(proof->terms, true);
}

void call_assume_result_flow(Proof *proof, const Frame *frame, const Expr *assignment,
                             StateList *out, uint32_t first) {
  const Expr *call = assignment->assign.value;
  if (call->kind != EXPR_CALL || origin_is_source(call->call.method->origin) ||
      proof->policy.purpose == PURPOSE_VALUE)
    return;
  Type expected = call->call.source_type;
  if (expected.kind != TYPE_REFERENCE || type_equal(expected, call->call.method->result))
    return;
  const Variable *target = assignment->assign.target;
  const TypeSet *set = type_flow_of(proof->analysis, frame->method, target);
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    const Term *value = state_is_normal(*after) ? store_get(after->store, target->slot) : NULL;
    if (value && value->kind == TERM_APPLY)
      *after = state_assume(proof, *after, fact_of_flow(proof, value, set, expected));
  }
}
