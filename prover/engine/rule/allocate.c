/* The rules that make objects. A new object has the next address, so it differs from all
 * that came before with no fact needed. */
#include "prover/engine/rule/concatenation.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/ownership.h"

#include <assert.h>

/*   ---------------------------------------------------------------- NEW
 *    { H }   new C   { H * o.f |-> 0 * ... && norm#o }      o is the next address
 */
static State allocate(Proof *proof, State state, Type type, const Term *length) {
  const Allocation *allocation = object_allocate(proof, type, length);
  state = state_assume(proof, state, object_facts(proof, allocation));
  state.memory = memory_allocate(proof, state.memory, allocation);
  if (proof->policy.is_closed)
    state = ownership_add_object(proof, state, allocation->address, type);
  return state_normal(state, allocation->address);
}

/* An object that the JVM fills in, so that its fields are unknown. */
static State allocate_unknown(Proof *proof, State state, const Class *class, const Site *site) {
  Allocation *allocation = object_allocate(proof, type_of_class(class), NULL);
  object_escape(proof, allocation->address);
  state = state_assume(proof, state, object_facts(proof, allocation));
  Range born = {allocation->address->integer, proof_reserve_addresses(proof).high};
  state.memory = memory_havoc(proof, state.memory, footprint_of_regions(proof, (RegionList){0}),
                              born, SOURCE_CALLEE, site);
  return state_normal(state, allocation->address);
}

State exec_fault(Proof *proof, State state, Fault fault, const Site *site) {
  const Class *class = proof->program->faults[fault];
  state = allocate_unknown(proof, state, class, site);
  FlowSet thrown = flow_set_exact(proof->arena, (Flow){.kind = FLOW_EXCEPTION, .class = class});
  return state_throw(proof, state, state.value, thrown, site);
}

static const Term *is_index_of(Proof *proof, const Term *index, const Term *length) {
  TermTable *terms = proof->terms;
  return term_and(terms, term_less_equal(terms, term_integer(terms, 0), index),
                  term_less(terms, index, length));
}

/* What holds of the arrays that the elements of `array` lead to, for the rest of `lengths`. */
static const Term *describe_rows(Proof *proof, const Memory *memory, const Term *array, Type type,
                                 TermList lengths, Range born) {
  TermTable *terms = proof->terms;
  const Term *index = value_bound(proof, "i", type_plain(TYPE_INT), 0);
  const Term *element =
      memory_read(proof, memory, (Place){analysis_elements(proof->analysis, type), array, index});
  Type element_type = type_element(type);
  const Term *fact = term_equal(terms, element, value_zero(proof, element_type));
  if (lengths.count > 1) {
    /* Each row knows its place, so no two are the same. */
    const Symbol *holder = term_symbol(terms, "row_holder", SORT_REFERENCE, RANGE_ALL);
    const Symbol *position = term_symbol(terms, "row_number", SORT_INTEGER, RANGE_ALL);
    TermList rest = {lengths.items + 1, lengths.count - 1, 0};
    fact = term_all(
        terms,
        TERMS(value_is_newer(proof, element, born.low - 1),
              term_equal(terms, object_class(proof, element), classes_number(proof, element_type)),
              term_equal(terms, object_length(proof, element), rest.items[0]),
              term_equal(terms, term_apply(terms, holder, TERMS(element)), array),
              term_equal(terms, term_apply(terms, position, TERMS(element)), index),
              describe_rows(proof, memory, element, element_type, rest, born)));
  }
  return term_forall(terms, TERMS(index),
                     term_implies(terms, is_index_of(proof, index, lengths.items[0]), fact));
}

static State allocate_rows(Proof *proof, State state, Type type, TermList lengths,
                           const Site *site) {
  const Term *array = state.value;
  object_escape(proof, array);
  Region elements = {analysis_elements(proof->analysis, type), array};
  RegionList regions = {0};
  LIST_PUSH(proof->arena, &regions, elements);
  Range born = proof_reserve_addresses(proof);
  state.memory = memory_havoc(proof, state.memory, footprint_of_regions(proof, regions), born,
                              SOURCE_CALLEE, site);
  return state_assume(proof, state, describe_rows(proof, state.memory, array, type, lengths, born));
}

static void exec_new_array(Proof *proof, State state, const Expr *expr, const Site *site,
                           StateList *out) {
  TermList lengths = {0};
  LIST_EACH (length, expr->operands)
    LIST_PUSH(proof->arena, &lengths, operand_value(proof, state, length));
  if (lengths.count > 1 && proof->policy.is_closed) {
    obligation_unsupported(proof, state, site,
                           "an array of arrays is not supported under a spatial precondition");
    return;
  }
  assert(lengths.items);
  state = allocate(proof, state, expr->type, lengths.items[0]);
  states_add(proof, out,
             lengths.count > 1 ? allocate_rows(proof, state, expr->type, lengths, site) : state);
}

static State concatenate(Proof *proof, State state, const Expr *expr, const Site *site) {
  TermList parts = {0};
  TypeList types = {0};
  LIST_EACH (operand, expr->operands) {
    LIST_PUSH(proof->arena, &parts, operand_value(proof, state, operand));
    LIST_PUSH(proof->arena, &types,
              operand.variable ? operand.variable->type : type_plain(operand.constant.kind));
  }
  state = allocate_unknown(proof, state, proof->program->string, site);
  return concatenation_describe(proof, state, parts, types);
}

void exec_new(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Site *site = frame_site(proof, frame, expr->span);
  if (proof->analysis->options.may_run_out_of_memory)
    states_add(proof, out, exec_fault(proof, state, FAULT_OUT_OF_MEMORY, site));
  if (expr->kind == EXPR_NEW_ARRAY)
    exec_new_array(proof, state, expr, site, out);
  else if (expr->kind == EXPR_CONCATENATE)
    states_add(proof, out, concatenate(proof, state, expr, site));
  else
    states_add(proof, out, allocate(proof, state, expr->type, NULL));
}
