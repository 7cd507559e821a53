/* The rules for sequences, branches and handlers. */
#include "prover/engine/explain/counterexample.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/obligation.h"

static void clear_variable(Proof *proof, StateList *states, uint32_t first,
                           const Variable *variable) {
  for (uint32_t index = first; variable && index < states->count; index++) {
    State *state = &states->items[index];
    state->store = store_set(proof->arena, state->store, variable->slot, NULL);
  }
}

static int compare_slots(const void *left, const void *right) {
  uint32_t first = *(const uint32_t *)left;
  uint32_t second = *(const uint32_t *)right;
  return (first > second) - (first < second);
}

/* A table has as many temporaries as ways out, so clearing each in each would take its square. */
static void clear_locals(Proof *proof, StateList *states, uint32_t first, VariableList locals) {
  if (locals.count == 0)
    return;
  g_autofree uint32_t *slots = g_new(uint32_t, locals.count);
  LIST_EACH (local, locals)
    slots[local_index] = local->slot;
  qsort(slots, locals.count, sizeof *slots, compare_slots);
  Clearing clearing = {0};
  for (uint32_t index = first; index < states->count; index++) {
    State *state = &states->items[index];
    clearing =
        store_clear(proof->arena, state->store, (SlotList){slots, locals.count, 0}, clearing);
    state->store = clearing.after;
  }
}

/* Runs one step on each of `current`. Returns the normal outcomes, and leaves the others in
 * `out`. */
static StateList exec_step(Proof *proof, const Frame *frame, StateList current, const Expr *step,
                           StateList *out) {
  uint32_t kept = out->count;
  LIST_EACH (state, current)
    exec(proof, frame, state, step, out);
  StateList normal = {0};
  for (uint32_t index = kept; index < out->count; index++) {
    if (state_is_normal(out->items[index]))
      LIST_PUSH(proof->arena, &normal, out->items[index]);
    else
      out->items[kept++] = out->items[index];
  }
  out->count = kept;
  return normal;
}

/*    { P }  a  { Q && norm#_ || R }      { Q }  b  { S }
 *   ------------------------------------------------------ SEQUENCE
 *    { P }  a; b  { S || R }
 */
void exec_block(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  uint32_t first = out->count;
  StateList current = {&state, 1, 0};
  LIST_EACH (step, expr->block.steps) {
    for (uint32_t index = 0; index < current.count; index++)
      current.items[index].value = NULL;
    current = exec_step(proof, frame, states_join(proof, current), step, out);
  }
  LIST_EACH (each, current)
    states_add(proof, out, expr->block.steps.count > 0 ? each : state_normal(each, NULL));
  clear_locals(proof, out, first, expr->block.locals);
}

static void exec_branch(Proof *proof, const Frame *frame, State state, const Term *condition,
                        const Expr *branch, StateList *out) {
  state = state_assume(proof, state, condition);
  /* A dead branch is cheap to follow, except for the heap prover. */
  bool is_worth_asking = proof->policy.is_closed && !term_is_true(condition);
  if (is_worth_asking ? !state_is_worth_following(proof, state) : path_is_false(state.path))
    return;
  if (branch)
    exec(proof, frame, state, branch, out);
  else
    states_add(proof, out, state_normal(state, NULL));
}

/*    { P && v }  a  { Q }      { P && !v }  b  { R }
 *   -------------------------------------------------- IF
 *    { P }  if v then a else b  { Q || R }
 */
void exec_if(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Term *condition = operand_value(proof, state, expr->branch.condition);
  exec_branch(proof, frame, state, condition, expr->branch.then, out);
  exec_branch(proof, frame, state, term_not(proof->terms, condition), expr->branch.otherwise, out);
}

/* A jump out of `finally` discards the exception that was pending. */
static void check_pending_kept(Proof *proof, State pending, State after) {
  if (state_is_normal(after) || state_is_thrown(after))
    return;
  const char *message =
      arena_format(proof->arena, "this `%s` in `finally` discards a pending exception",
                   flow_name(proof->arena, (Flow){after.flow.kind}));
  Finding *finding = obligation_check(proof, &after, term_boolean(proof->terms, false),
                                      (Complaint){FINDING_LOST_EXCEPTION, NULL, message});
  counterexample_note_throw(proof, finding, pending, "");
}

static void exec_handler(Proof *proof, const Frame *frame, State outcome, const Handler *handler,
                         StateList *out) {
  Caught caught = {handler->flow, outcome, frame->caught};
  Frame inner = *frame;
  inner.caught = &caught;
  State state = state_normal(outcome, NULL);
  if (handler->value && handler->value->type.kind != TYPE_ANY)
    state.store = store_set(proof->arena, state.store, handler->value->slot, outcome.value);
  uint32_t first = out->count;
  exec(proof, &inner, state, handler->body, out);
  bool may_lose = proof->policy.seeks_faults && !frame->caller && handler->is_finally &&
                  state_is_thrown(outcome);
  for (uint32_t index = first; may_lose && index < out->count; index++)
    check_pending_kept(proof, outcome, out->items[index]);
  clear_variable(proof, out, first, handler->value);
}

/* Takes from `outcomes` the parts whose flow is in `flows`. */
static StateList take_flows(Proof *proof, StateList *outcomes, FlowSet flows) {
  StateList taken = {0};
  uint32_t kept = 0;
  LIST_EACH (outcome, *outcomes) {
    State inside = outcome;
    if (!state_restrict(proof, &inside, flows)) {
      outcomes->items[kept++] = outcome;
      continue;
    }
    if (!state_is_thrown(inside) || state_is_worth_following(proof, inside))
      LIST_PUSH(proof->arena, &taken, inside);
    FlowSet others = flow_set_difference(proof->arena, outcome.thrown, flows);
    if (others.count > 0 && state_restrict(proof, &outcome, others))
      outcomes->items[kept++] = outcome;
  }
  outcomes->count = kept;
  return taken;
}

/*    { P }  a  { Q }      { Q && flow in c && fv = flow && v = value }  b  { R }
 *   ------------------------------------------------------------------------------ TRY
 *    { P }  try a catch (c@fv)#v b  { Q && flow not in c || R }
 */
void exec_try(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  StateList outcomes = {0};
  exec(proof, frame, state, expr->attempt.body, &outcomes);
  StateList handled = {0};
  LIST_EACH (handler, expr->attempt.handlers) {
    FlowSet flows = flow_set_of_pattern(proof->arena, &handler.pattern);
    StateList taken = states_join(proof, take_flows(proof, &outcomes, flows));
    LIST_EACH (outcome, taken)
      exec_handler(proof, frame, outcome, &handler, &handled);
  }
  LIST_APPEND(proof->arena, out, outcomes);
  LIST_APPEND(proof->arena, out, handled);
}

/* `fv#v` goes on with the flow that a handler took, as from where that began. */
void exec_resume(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Caught *caught = frame->caught;
  while (caught->flow != expr->resume.flow)
    caught = caught->outer;
  state.flow = caught->outcome.flow;
  state.thrown = caught->outcome.thrown;
  state.value = caught->outcome.value;
  state.site = caught->outcome.site;
  states_add(proof, out, state);
}
