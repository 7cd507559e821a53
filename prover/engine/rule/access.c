/* The rules for reading and writing fields and array elements. The code before an access has
 * tested for null and for the bounds. */
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/explain/notation.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/ownership.h"

static Place place_of(Proof *proof, State state, const Expr *expr) {
  if (expr->kind == EXPR_LOAD || expr->kind == EXPR_STORE)
    return (Place){analysis_elements(proof->analysis, expr->element.array_type),
                   operand_value(proof, state, expr->element.array),
                   operand_value(proof, state, expr->element.index)};
  const Field *field = expr->field.field;
  return (Place){field, field->is_static ? value_statics(proof)
                                         : operand_value(proof, state, expr->field.object)};
}

static void check_accessible(Proof *proof, const Frame *frame, State state, Place place,
                             Span span) {
  const CheckedCase *checked = frame->checked;
  if (!checked || !checked->promise->written->accessible.is_given || place.field->is_final)
    return;
  const Term *is_allowed = term_or(proof->terms, value_is_newer(proof, place.object, 0),
                                   regions_contain(proof, checked->accessible, place));
  const char *message = arena_format(proof->arena, "%s is read, but may not be accessible",
                                     notation_place(proof, place));
  Complaint complaint = {FINDING_FRAME, frame_site(proof, frame, span), message, "read here"};
  Finding *finding = obligation_check(proof, &state, is_allowed, complaint);
  proof_note(proof, finding, checked->promise->written->accessible.span, "only this may be read");
}

/*   --------------------------------------------------------- READ
 *    { H * o.f |-> v }   o.f   { H * o.f |-> v && norm#v }        open: v = M[o.f]
 */
static State read_owned(Proof *proof, Owner owner, Place place) {
  State state = owner.state;
  const Term *value = owner.cell >= 0 && !place.index
                          ? state.chunks.items[owner.cell].arguments.items[1]
                          : memory_read(proof, state.memory, place);
  /* A value that the heap prover named has no range, so the one in memory is the better. */
  if (value->sort == SORT_INTEGER && value->range.high == RANGE_INFINITY)
    value = memory_read(proof, state.memory, place);
  if (proof->policy.purpose != PURPOSE_VALUE)
    state = state_assume(proof, state, evaluate_final_link(proof, place, value));
  return state_normal(state, value);
}

/*   ------------------------------------------------------ WRITE
 *    { H * o.f |-> _ }   o.f := v   { H * o.f |-> v }        and M becomes M[o.f := v]
 */
static State write_owned(Proof *proof, Owner owner, Place place, const Term *value,
                         const Site *site) {
  State state = owner.state;
  state.memory = memory_write(proof, state.memory, place, value, site);
  if (owner.cell >= 0 && !place.index) {
    state.chunks = LIST_COPY(proof->arena, state.chunks);
    Chunk *cell = &state.chunks.items[owner.cell];
    cell->arguments = LIST_COPY(proof->arena, cell->arguments);
    cell->arguments.items[1] = value;
  }
  return state_normal(state, NULL);
}

/* An array holds only what it admits. */
static State assume_element_fits(Proof *proof, State state, Place place, Type array) {
  const Term *element = memory_read(proof, state.memory, place);
  if (element->sort != SORT_REFERENCE || proof->policy.purpose == PURPOSE_VALUE)
    return state;
  state = state_assume(proof, state, object_has_type(proof, element, type_element(array)));
  return state_assume(proof, state, object_can_store(proof, place.object, array, element));
}

void exec_access(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  Place place = place_of(proof, state, expr);
  assumed_invariant_touch(proof, place);
  if (expr->kind == EXPR_LOAD)
    state = assume_element_fits(proof, state, place, expr->element.array_type);
  Use use = expr->kind == EXPR_READ || expr->kind == EXPR_LOAD ? USE_READ : USE_WRITE;
  const Site *site =
      use == USE_WRITE || proof->policy.is_closed ? frame_site(proof, frame, expr->span) : NULL;
  const Term *written = NULL;
  if (use == USE_READ)
    check_accessible(proof, frame, state, place, expr->span);
  else
    written = operand_value(proof, state, place.index ? expr->element.value : expr->field.value);
  Owner anyone = {state, ownership_find(state.chunks, place)};
  OwnerList owners = {&anyone, 1, 0};
  if (proof->policy.is_closed && anyone.cell < 0)
    owners = ownership_demand(proof, state, place, use, site, notation_place(proof, place));
  LIST_EACH (owner, owners)
    states_add(proof, out,
               use == USE_READ ? read_owned(proof, owner, place)
                               : write_owned(proof, owner, place, written, site));
}
