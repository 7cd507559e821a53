#include "prover/engine/rule/exec.h"

#include "prover/engine/call/call.h"
#include "prover/engine/contract/invariant_monitor.h"
#include "prover/engine/explain/advice.h"
#include "prover/engine/explain/annotation.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/location_set.h"
#include "prover/term/term_operator.h"

const Site *frame_site(Proof *proof, const Frame *frame, Span span) {
  Site site = frame->caller ? (Site){frame->call, span, frame->method} : (Site){span};
  return arena_copy(proof->arena, &site, sizeof site);
}

Scope frame_scope(const Proof *proof, const Frame *frame, State state) {
  return scope_moved(proof, frame->scope, state);
}

const Term *operand_value(Proof *proof, State state, Operand operand) {
  const Variable *variable = operand.variable;
  if (!variable)
    return value_of_constant(proof, operand.constant);
  const Term *value = store_get(state.store, variable->slot);
  if (value || variable->type.kind == TYPE_VOID)
    return value;
  return value_fresh(proof, "unassigned", variable->type, SOURCE_LOCAL);
}

typedef struct Assigned {
  Arena *arena;
  const Store *unlisted;
  VariableList variables;
} Assigned;

static void note_assignment(const Expr *expr, void *context) {
  Assigned *assigned = context;
  if (expr->kind != EXPR_ASSIGN || !store_get(assigned->unlisted, expr->assign.target->slot))
    return;
  assigned->unlisted =
      store_set(assigned->arena, assigned->unlisted, expr->assign.target->slot, NULL);
  LIST_PUSH(assigned->arena, &assigned->variables, expr->assign.target);
}

VariableList exec_assigned(Proof *proof, State state, const Expr *expr) {
  Assigned assigned = {proof->arena, state.store};
  expr_walk(expr, note_assignment, &assigned);
  return assigned.variables;
}

State exec_forget(Proof *proof, State state, VariableList variables) {
  LIST_EACH (variable, variables) {
    const Term *value = value_fresh(proof, variable->name ? variable->name : "temporary",
                                    variable->type, SOURCE_LOCAL);
    state.store = store_set(proof->arena, state.store, variable->slot, value);
  }
  return state;
}

State exec_throw_unknown(Proof *proof, State state, FlowSet thrown, ValueSource source,
                         const Site *site) {
  const Term *exception =
      value_fresh(proof, "\\exception", type_of_class(proof->program->throwable), source);
  LIST_PUSH(proof->arena, &proof->symbols->thrown, exception);
  state = state_assume(proof, state, value_is_non_null(proof, exception));
  state =
      state_assume(proof, state, classes_contain(proof, thrown, object_class(proof, exception)));
  return state_throw(proof, state, exception, thrown, site);
}

static void give(Proof *proof, State state, const Term *value, StateList *out) {
  states_add(proof, out, state_normal(state, value));
}

/*   ---------------------------- FLOW
 *    { P }  ft#v  { P && ft#v }
 */
static void exec_flow(Proof *proof, const Frame *frame, State state, const Expr *expr,
                      StateList *out) {
  const Term *value = operand_value(proof, state, expr->flow.value);
  if (expr->flow.flow.kind == FLOW_NORMAL)
    give(proof, state, value, out);
  else
    states_add(
        proof, out,
        state_jump(proof, state, expr->flow.flow, value, frame_site(proof, frame, expr->span)));
}

/*   ------------------------------------- THROW
 *    { P }  ty(v)#v  { P && typeof(v)#v }
 */
static void exec_throw(Proof *proof, const Frame *frame, State state, const Expr *expr,
                       StateList *out) {
  const Class *class = proof->program->throwable;
  const Variable *variable = expr->value.variable;
  if (variable && variable->type.class && class_is_subtype(variable->type.class, class))
    class = variable->type.class;
  const Term *exception = operand_value(proof, state, expr->value);
  FlowSet thrown = flow_set_subtree(proof->arena, class);
  state = state_assume(proof, state, object_is_instance(proof, exception, type_of_class(class)));
  states_add(proof, out,
             state_throw(proof, state, exception, thrown, frame_site(proof, frame, expr->span)));
}

/*    { P }  e  { Q && norm#v || R }
 *   --------------------------------------- ASSIGN
 *    { P }  x := e  { Q && x = v || R }          R has the abrupt flows
 */
static void exec_assign(Proof *proof, const Frame *frame, State state, const Expr *expr,
                        StateList *out) {
  uint32_t first = out->count;
  exec(proof, frame, state, expr->assign.value, out);
  for (uint32_t index = first; index < out->count; index++) {
    State *after = &out->items[index];
    if (state_is_normal(*after)) {
      after->store = store_set(proof->arena, after->store, expr->assign.target->slot, after->value);
      after->value = NULL;
    }
  }
  call_assume_result_flow(proof, frame, expr, out, first);
}

/* Under `--ints=math`, an execution that overflows is taken not to happen. */
static void exec_operation(Proof *proof, State state, const Expr *expr, StateList *out) {
  Operator op = expr->operation.op;
  const Term *left = operand_value(proof, state, expr->operation.left);
  const Term *right =
      operator_is_unary(op) ? NULL : operand_value(proof, state, expr->operation.right);
  if (proof_is_trial(proof) && operator_is_comparison(op) && left->sort == SORT_INTEGER)
    LIST_PUSH(proof->arena, &proof->symbols->comparisons, (Comparison){left, right});
  if (right && left->sort == SORT_REFERENCE) {
    const Term *is_same = object_is_same(proof, left, right);
    give(proof, state, op == OP_EQUAL ? is_same : term_not(proof->terms, is_same), out);
    return;
  }
  bool is_exact = proof->analysis->options.has_exact_integers;
  const Term *value =
      term_operate(proof->terms, op, is_exact ? ARITHMETIC_EXACT : ARITHMETIC_WRAPPING,
                   operand_kind(expr->operation.left), expr->type.kind, left, right);
  const Term *fits =
      is_exact && value->sort == SORT_INTEGER ? value_fits(proof, value, expr->type) : NULL;
  if (fits && !term_is_true(fits)) {
    proof_assumes(proof, (Assumption){.kind = ASSUMES_NO_OVERFLOW, .place = expr->span});
    if (proof->policy.purpose != PURPOSE_VALUE)
      state = state_assume(proof, state, fits);
  }
  give(proof, state, value, out);
}

static const Term *test_value(Proof *proof, State state, const Expr *expr) {
  if (expr->kind == EXPR_INSTANCE_OF)
    return object_is_instance(proof, operand_value(proof, state, expr->test.value),
                              expr->test.type);
  return object_can_store(proof, operand_value(proof, state, expr->element.array),
                          expr->element.array_type,
                          operand_value(proof, state, expr->element.value));
}

/*    P |- A * F
 *   ---------------------------- ASSERT
 *    { P }  assert A  { P && A }
 */
static void exec_assert(Proof *proof, const Frame *frame, State state, const Expr *expr,
                        StateList *out) {
  const Formula *formula = expr->formula;
  Assertion assertion = {
      clauses_of_formulas(proof, (FormulaList){&formula, 1, 0}, FINDING_ASSERTION, "the assertion"),
      frame_scope(proof, frame, state)};
  Demand demand = {.site = frame_site(proof, frame, expr->span), .entry = frame->entry};
  MatchList matches = consume(proof, state, assertion, demand);
  LIST_EACH (match, matches)
    give(proof, match_restored(proof, match), NULL, out);
}

static void exec_assume(Proof *proof, const Frame *frame, State state, const Expr *expr,
                        StateList *out) {
  const Term *fact = evaluate_in(proof, &state, frame_scope(proof, frame, state), expr->formula);
  proof_assumes(proof, (Assumption){.kind = ASSUMES_STATED, .place = expr->formula->span});
  give(proof, state_assume(proof, state, fact), NULL, out);
}

static void exec_formula(Proof *proof, const Frame *frame, State state, const Expr *expr,
                         StateList *out) {
  Byproducts byproducts = {0};
  Evaluator evaluator =
      frame->evaluator ? *frame->evaluator : evaluator_new(proof, frame->scope, &byproducts);
  Moment old = evaluator.scope.old;
  evaluator.scope = frame_scope(proof, frame, state);
  if (frame->evaluator && frame->method->is_two_state) {
    evaluator.scope.old.memory = old.memory;
    evaluator.scope.old.clock = old.clock;
  }
  const Term *value = evaluate(&evaluator, expr->formula);
  state.memory = evaluator.scope.now.memory;
  state = state_assume(proof, state, term_all(proof->terms, byproducts.facts));
  assertion_check_reads(proof, state, frame->entry, byproducts.reads);
  if (expr->type.kind == TYPE_LOCATIONS && !frame->evaluator)
    value = set_existing(proof, value, proof->symbols->clock);
  /* Ghost code may name a value that no Java expression has, such as a field of null. */
  if (value->sort == SORT_REFERENCE && !frame->evaluator) {
    const Term *fits =
        term_and(proof->terms, object_has_type(proof, value, expr->type),
                 term_not(proof->terms, value_is_newer(proof, value, proof->symbols->clock)));
    value = term_if(proof->terms, fits, value,
                    value_fresh(proof, "undefined", expr->type, SOURCE_LOCAL));
  }
  give(proof, state, value, out);
}

static void exec_failed_check(Proof *proof, const Frame *frame, State state, const Expr *expr,
                              StateList *out) {
  const Site *site = frame_site(proof, frame, expr->span);
  if (expr->fault.is_erasure_cast)
    advice_note_erased_cast(proof, site, expr->fault.target);
  states_add(proof, out, exec_fault(proof, state, expr->fault.kind, site));
}

/* Is `expr` more than a read or a branch? */
static bool has_no_term(const Expr *expr) {
  switch (expr->kind) {
  case EXPR_THROW:
  case EXPR_FAULT:
  case EXPR_WRITE:
  case EXPR_STORE:
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
  case EXPR_LOOP:
    return true;
  default:
    return false;
  }
}

void exec_rule(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  switch (expr->kind) {
  case EXPR_FLOW:
    exec_flow(proof, frame, state, expr, out);
    break;
  case EXPR_THROW:
    exec_throw(proof, frame, state, expr, out);
    break;
  case EXPR_RESUME:
    exec_resume(proof, frame, state, expr, out);
    break;
  case EXPR_FAULT:
    exec_failed_check(proof, frame, state, expr, out);
    break;
  case EXPR_ASSIGN:
    exec_assign(proof, frame, state, expr, out);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
  case EXPR_LOAD:
  case EXPR_STORE:
    exec_access(proof, frame, state, expr, out);
    break;
  case EXPR_LENGTH:
    give(proof, state, object_length(proof, operand_value(proof, state, expr->value)), out);
    break;
  case EXPR_CAN_STORE:
  case EXPR_INSTANCE_OF:
    give(proof, state, test_value(proof, state, expr), out);
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    exec_new(proof, frame, state, expr, out);
    break;
  case EXPR_CLASS_LITERAL:
    give(proof, state, value_of_class_literal(proof, expr->test.type), out);
    break;
  case EXPR_OPERATION:
    exec_operation(proof, state, expr, out);
    break;
  case EXPR_CALL:
    exec_call(proof, frame, state, expr, out);
    break;
  case EXPR_BLOCK:
    exec_block(proof, frame, state, expr, out);
    break;
  case EXPR_IF:
    exec_if(proof, frame, state, expr, out);
    break;
  case EXPR_LOOP:
    exec_loop(proof, frame, state, expr, out);
    break;
  case EXPR_TRY:
    exec_try(proof, frame, state, expr, out);
    break;
  case EXPR_MONITOR_ENTER: /* there is one thread */
  case EXPR_MONITOR_EXIT:
    give(proof, state, NULL, out);
    break;
  case EXPR_ASSERT:
    exec_assert(proof, frame, state, expr, out);
    break;
  case EXPR_ASSUME:
    exec_assume(proof, frame, state, expr, out);
    break;
  case EXPR_CONTRACT:
    exec_contract(proof, frame, state, expr, out);
    break;
  case EXPR_GHOST:
    exec(proof, frame, state, expr->ghost, out);
    break;
  case EXPR_FORMULA:
    exec_formula(proof, frame, state, expr, out);
    break;
  }
}

void exec(Proof *proof, const Frame *frame, State state, const Expr *expr, StateList *out) {
  if (!proof_may_step(proof) || (proof->policy.purpose == PURPOSE_VALUE && has_no_term(expr)))
    return;
  if (proof->supervisor && proof->policy.purpose != PURPOSE_VALUE) {
    proof->supervisor->exec(proof, frame, state, expr, out);
    return;
  }
  state = exec_class_use(proof, frame, state, expr, out);
  exec_check_static_invariant(proof, frame, state, expr);
  uint32_t first = out->count;
  Integer clock = proof->symbols->clock;
  exec_rule(proof, frame, invariant_monitor_before_step(proof, frame, state, expr), expr, out);
  invariant_monitor_after_step(proof, state, expr);
  StateList outcomes = {.items = out->items + first, .count = out->count - first};
  exec_check_outside_write(proof, frame, state, clock, expr, outcomes);
  if (expr->is_statement && !frame->caller)
    annotation_record(proof, expr->span, outcomes);
}
