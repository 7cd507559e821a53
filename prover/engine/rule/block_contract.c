/* Statements with a contract. The statement is proved against each case, and the code after
 * it knows of what it may write only the contract. */
#include "prover/engine/call/application.h"
#include "prover/engine/contract/assumed_invariant.h"
#include "prover/engine/contract/free_clause.h"
#include "prover/engine/loop/written.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/obligation.h"
#include "prover/engine/state/ownership.h"

enum { MAX_WIDENINGS = 24 };

/* Runs the statement under one case, and adds its ways out to `exits`. */
static void prove_case(Proof *proof, const Frame *frame, const Application *application,
                       AppliedCase applied, const Expr *body, StateList *exits) {
  State start = state_assume(proof, application->state, applied.guard);
  if (proof->policy.is_closed && application->specification->is_closed)
    start.chunks = application->taken;
  Scope scope = application->scope;
  scope.bindings = applied.bindings;
  start = free_clauses_assume(proof, start, scope, applied.promise->written->free.preconditions);
  const CheckedCase *checked = checked_case_new(
      proof, application->specification, applied.promise, (Match){start, applied.bindings},
      application->scope, application->scope.old.clock, body->span);
  Frame inner = *frame;
  inner.scope.bindings = applied.bindings;
  StateList outcomes = {0};
  exec(proof, &inner, checked->entry, body, &outcomes);
  LIST_EACH (outcome, outcomes) {
    checked_case_check_exit(proof, checked, outcome);
    assumed_invariant_check_forgotten(proof, outcome, checked->baseline);
    LIST_PUSH(proof->arena, exits, outcome);
  }
}

static bool bound_by_code(Proof *proof, Application *application, Epoch epoch, StateList exits) {
  Written written = {epoch};
  for (unsigned count = 0; count < MAX_WIDENINGS; count++) {
    bool has_grown = false;
    LIST_EACH (exit, exits)
      has_grown |= written_cover(proof, &written, exit, application->state.memory);
    if (has_grown)
      continue;
    Footprint footprint = footprint_bounded(proof, application->footprint,
                                            term_boolean(proof->terms, true), written.regions);
    application->footprint = footprint_sparing(proof, footprint, written.spared);
    application->footprint.constructed = written.constructed;
    application->footprint.constructor = written.constructor;
    return true;
  }
  return false;
}

static bool comes_earlier(StateList exits, uint32_t index) {
  Flow flow = exits.items[index].flow;
  for (uint32_t earlier = 0; earlier < index; earlier++) {
    if (exits.items[earlier].flow.kind == flow.kind &&
        exits.items[earlier].flow.target == flow.target)
      return true;
  }
  return false;
}

static Type type_carried(const Method *method, Flow flow) {
  if (flow.kind != FLOW_RETURN)
    return type_plain(TYPE_VOID);
  return flow.target > 0 ? method->return_points.items[flow.target - 1] : method->result;
}

typedef struct Initialised {
  Proof *proof;
  const Store *before;
  StateList exits;
  VariableList *variables;
} Initialised;

/* A variable that was declared before the statement may get its first value there. */
static void note_initialised(const Expr *expr, void *context) {
  Initialised *initialised = context;
  if (expr->kind != EXPR_ASSIGN || store_get(initialised->before, expr->assign.target->slot))
    return;
  LIST_EACH (exit, initialised->exits) {
    if (store_get(exit.store, expr->assign.target->slot)) {
      LIST_PUSH(initialised->proof->arena, initialised->variables, expr->assign.target);
      return;
    }
  }
}

/* An open contract hands no chunks over, so the statement must leave those that it found. */
static bool keeps_chunks(Proof *proof, const Application *application, StateList exits) {
  if (!proof->policy.is_closed || application->specification->is_closed)
    return true;
  LIST_EACH (exit, exits) {
    if (ownership_is_kept(proof, application->state, exit) != ANSWER_PROVED)
      return false;
  }
  return true;
}

static void exec_applied(Proof *proof, const Frame *frame, Application application,
                         const Expr *body, StateList *out) {
  Epoch epoch = epoch_now(proof);
  StateList exits = {0};
  LIST_EACH (applied, application.cases)
    prove_case(proof, frame, &application, applied, body, &exits);
  /* A contract does not say which resources are open, so they are followed through the code. */
  if (proof->policy.purpose == PURPOSE_RESOURCES) {
    LIST_APPEND(proof->arena, out, exits);
    return;
  }
  if (!bound_by_code(proof, &application, epoch, exits) ||
      !keeps_chunks(proof, &application, exits)) {
    obligation_unsupported(
        proof, application.state, application.site,
        "what this statement writes could not be worked out: give it a spatial precondition");
    return;
  }
  application.assigned = exec_assigned(proof, application.state, body);
  expr_walk(body, note_initialised,
            &(Initialised){proof, application.state.store, exits, &application.assigned});
  application_throw(proof, &application, out);
  LIST_EACH (exit, exits) {
    if (exit.flow.kind == FLOW_YIELD)
      obligation_unsupported(proof, exit, application.site,
                             "a `yield` out of a statement with a contract is not supported");
    else if (!state_is_thrown(exit) && !comes_earlier(exits, exit_index))
      application_leave(proof, &application, exit.flow, type_carried(frame->method, exit.flow),
                        out);
  }
}

void exec_contract(Proof *proof, const Frame *frame, State state, const Expr *expr,
                   StateList *out) {
  const Expr *body = expr->contracted.body;
  const Contract *contract = expr->contracted.contract;
  const Specification *specification = specification_of_statement(proof->analysis, contract);
  if (proof->policy.purpose == PURPOSE_VALUE) {
    exec(proof, frame, state, body, out);
    return;
  }
  if (specification->unsupported) {
    obligation_unsupported(proof, state, frame_site(proof, frame, specification->unsupported->span),
                           specification->unsupported->reason);
    return;
  }
  Scope scope = frame_scope(proof, frame, state);
  scope.old = scope.now;
  scope.constructed = NULL;
  Application start = {specification, scope, BINDING_DIRECT,
                       frame_site(proof, frame, contract->span), "the statement"};
  ApplicationList entered = application_enter(proof, state, start, frame->entry);
  LIST_EACH (application, entered)
    exec_applied(proof, frame, application, body, out);
}
