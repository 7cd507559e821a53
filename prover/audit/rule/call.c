#include "prover/audit/rule/call.h"

#include "prover/analysis/dispatch.h"
#include "prover/audit/rule/library.h"
#include "prover/audit/rule/operation.h"
#include "prover/engine/state/classes.h"

enum { MAX_DEPTH = 48, MAX_RECURSION_IN_SEARCH = 3, MAX_NESTED_OBLIGATIONS = 240 };

/*    { P && x = v }  body  { Q && ret#r || R }
 *   -------------------------------------------- FOLLOW
 *    { P }  m(v)  { Q && norm#r || R }
 */
void audit_follow(Run *run, const Frame *caller, Span span, const Method *method,
                  TermList arguments, State state, StateList *out) {
  Proof *proof = run->proof;
  if (!method->body) {
    const Unsupported *unsupported = method->unsupported;
    run_gap(run, (Gap){.state = state,
                       .span = unsupported->span.source ? unsupported->span : span,
                       .reason = unsupported->reason,
                       .may_break_invariants = true});
    return;
  }
  Frame *frame = ARENA_NEW(run->arena, Frame);
  *frame = (Frame){.method = method,
                   .caller = caller,
                   .call = span,
                   .depth = caller ? caller->depth + 1 : 0,
                   .scope = scope_of_call(proof, method, arguments, state.memory),
                   .entry = arena_copy(run->arena, &state, sizeof state),
                   .checked = &run->checked};
  State entry = state;
  entry.store = frame->scope.now.store;
  StateList exits = {0};
  exec(proof, frame, entry, method->body, &exits);
  StateList returned = {0};
  LIST_EACH (exit, exits) {
    exit.store = state.store;
    if (exit.flow.kind == FLOW_RETURN && exit.flow.target == 0)
      exit = state_normal(exit, exit.value);
    if (method->result.kind == TYPE_VOID && state_is_normal(exit))
      exit.value = NULL;
    states_add(proof, state_is_thrown(exit) ? out : &returned, exit);
  }
  LIST_APPEND(run->arena, out, states_join(proof, returned));
}

static uint32_t activations_of(const Frame *frame, const Method *method) {
  uint32_t count = 0;
  for (; frame; frame = frame->caller)
    count += frame->method == method;
  return count;
}

static bool writes_field(const Expr *expr) {
  return expr->kind == EXPR_WRITE || expr->kind == EXPR_NEW;
}

/* Could a client do all that a call of `method` does? */
static bool is_harmless(const Run *run, const Method *method) {
  const Surface *surface = run->plan.surface;
  if (surface_reaches_unsafe(surface, method))
    return method == run->plan.method && surface_is_entry(surface, method);
  if (surface_is_entry(surface, method))
    return true;
  MethodList callees = surface_callees(surface, run->arena, method);
  LIST_EACH (callee, callees) {
    ExprList code = surface_code(surface, callee);
    LIST_EACH (expr, code) {
      if (writes_field(expr) &&
          !class_is_subtype(expr->kind == EXPR_NEW ? expr->type.class : expr->field.field->owner,
                            run->proof->program->throwable))
        return false;
    }
  }
  return true;
}

static void invoke(Run *run, const ClientCall *call, State state, StateList *out) {
  const Method *method = call->method;
  uint32_t activations = activations_of(call->frame, method);
  if (!origin_is_source(method->origin) || (!method->body && !method->unsupported)) {
    library_call(run, call, state, out);
  } else if (call->frame->depth < MAX_DEPTH &&
             activations <= (run_is_search(run) ? MAX_RECURSION_IN_SEARCH : 0)) {
    audit_follow(run, call->frame, call->span, method, call->arguments, state, out);
  } else if (run_is_search(run)) {
    run->has_cut_loop = true;
  } else if (is_harmless(run, method)) {
    library_hand_over(run, call, state, out);
  } else {
    run_gap(run, (Gap){.state = state,
                       .span = call->span,
                       .reason = activations > 0 ? "an audit does not follow this recursion"
                                                 : "an audit does not follow calls this deep",
                       .may_break_invariants = true});
  }
}

/* Dispatch */

/* What the objects of each class below `declared` run, where that is not left to the client. An
 * entry that is safe whoever calls it does no more than a client could, so where the client may
 * answer anyway, it is not followed. */
static TargetList targets_below(Run *run, const Class *declared, const Method *method,
                                bool *is_open) {
  const Surface *surface = run->plan.surface;
  ClassList classes = class_and_subtypes(run->arena, declared);
  *is_open = false;
  LIST_EACH (class, classes)
    *is_open |= !origin_is_source(class->origin) || class->has_untyped_lambda ||
                surface_is_overridable(surface, class, class_dispatch(class, method));
  TargetList targets = {0};
  LIST_EACH (class, classes) {
    const Method *target = class_dispatch(class, method);
    if (class->is_interface || target->is_abstract || !origin_is_source(class->origin))
      continue;
    if (*is_open && !run_is_search(run) && !surface_reaches_unsafe(surface, target) &&
        (!origin_is_source(target->origin) || surface_is_entry(surface, target)))
      continue;
    Flow exactly = {.kind = FLOW_EXCEPTION, .class = class};
    FlowSet numbers = surface_is_overridable(surface, class, target)
                          ? flow_set_exact(run->arena, exactly)
                          : dispatch_own_numbers(run->arena, class);
    dispatch_add_target(run->arena, &targets, (Target){.method = target, .classes = numbers});
  }
  return targets;
}

static void dispatch(Run *run, ClientCall call, const Expr *expr, State state, StateList *out) {
  Proof *proof = run->proof;
  const Method *method = call.method;
  const Term *class = object_class(proof, call.arguments.items[0]);
  if (class->kind == TERM_CONSTANT) {
    Type type = classes_type_numbered(proof, class->integer);
    const Class *exact = type.dimensions > 0 ? proof->program->object : type.class;
    if (classes_number(proof, type) == class && class_is_subtype(exact, method->owner)) {
      call.method = class_dispatch(exact, method);
      invoke(run, &call, state, out);
      return;
    }
  }
  bool is_open = false;
  const Class *declared = dispatch_receiver(expr);
  if (!class_is_subtype(declared, method->owner))
    declared = method->owner;
  TargetList targets = targets_below(run, declared, method, &is_open);
  State rest = state;
  LIST_EACH (target, targets) {
    const Term *is_chosen = classes_contain(proof, target.classes, class);
    State chosen = state_assume(proof, state, is_chosen);
    rest = state_assume(proof, rest, term_not(run->terms, is_chosen));
    call.method = target.method;
    if (targets.count == 1 ? !path_is_false(chosen.path) : state_is_feasible(proof, chosen))
      invoke(run, &call, chosen, out);
  }
  call.method = method;
  if (!is_open || path_is_false(rest.path))
    return;
  if (run_is_search(run))
    run->plan.opponent->answer(run, &call, rest, out);
  else
    library_hand_over(run, &call, rest, out);
}

/* `hidden` is the reason for a hidden use, or NULL. Such a use may break any invariant, as may an
 * operation that makes an object with no constructor. */
static void call_unmodelled(Run *run, const ClientCall *call, const char *hidden, State state,
                            StateList *out) {
  const char *reason =
      hidden ? hidden
             : arena_format(run->arena, "`Unsafe.%s` has no contract", call->method->signature);
  run_gap(run, (Gap){.state = state,
                     .span = call->span,
                     .reason = reason,
                     .may_break_invariants =
                         hidden || g_str_equal(call->method->name, "allocateInstance")});
  if (!run_is_search(run))
    library_hand_over(run, call, state, out);
}

/* Inner loops are run anew for each guess about an outer one, so a proof of large ones would pass
 * its limit on work, but only after a long time. */
static bool may_demand_more(Run *run) {
  uint32_t count = run->obligations.count;
  if (run_is_search(run)) {
    bool is_within = run->plan.horizon == 0 || count < run->plan.horizon;
    run->has_met_horizon |= !is_within;
    return is_within;
  }
  if (run->loop_depth > 1 && !run_is_abandoned(run) &&
      count > verifier_scaled(run->plan.verifier, MAX_NESTED_OBLIGATIONS)) {
    Proof earnest = proof_in_earnest(run->proof);
    proof_report(&earnest, FINDING_LIMIT, earnest.subject,
                 "the proof reached its limit on unsafe operations in nested loops");
    run->proof->meter->is_abandoned = true;
  }
  return !run_is_abandoned(run);
}

void audit_call(Run *run, const Frame *frame, State state, const Expr *expr, StateList *out) {
  const Method *method = expr->call.method;
  ClientCall call = {.frame = arena_copy(run->arena, frame, sizeof *frame),
                     .method = method,
                     .span = expr->span.source ? expr->span : frame->call};
  LIST_EACH (argument, expr->call.arguments)
    LIST_PUSH(run->arena, &call.arguments, operand_value(run->proof, state, argument));
  if (method_constrained_by(method) && !may_demand_more(run))
    return;
  if (method_constrained_by(method))
    state = operation_demand(run, call.frame, expr, call.arguments, state);
  const char *hidden = surface_hidden_use(run->plan.surface, expr);
  UnsafeOperation operation;
  if (method->is_unsafe && unsafe_describe(method, &operation))
    operation_apply(run, expr, &operation, call.arguments, state, out);
  else if (hidden || method_is_unsafe_operation(method))
    call_unmodelled(run, &call, hidden, state, out);
  else if (expr->call.kind == CALL_VIRTUAL && dispatch_is_open(method) &&
           !dispatch_receiver(expr)->is_final)
    dispatch(run, call, expr, state, out);
  else {
    if (expr->call.kind == CALL_VIRTUAL && dispatch_is_open(method))
      call.method = class_dispatch(dispatch_receiver(expr), method);
    invoke(run, &call, state, out);
  }
}
