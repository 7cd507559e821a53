#include "prover/audit/run.h"

#include "prover/analysis/dispatch.h"
#include "prover/audit/invariant/instances.h"
#include "prover/audit/rule/call.h"
#include "prover/audit/rule/class_use.h"
#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/loop.h"
#include "prover/audit/rule/memory_test.h"
#include "prover/audit/rule/native.h"
#include "prover/engine/state/classes.h"

const Term *run_integer(const Run *run, Integer value) {
  return term_integer(run->terms, value);
}

const Term *run_choice(const Run *run) {
  return term_variable(run->terms, "choice", SORT_BOOLEAN, RANGE_ALL);
}

const Field *run_ghost(Run *run, const char *name, TypeKind kind) {
  Field *field = ARENA_NEW(run->arena, Field);
  Type type =
      kind == TYPE_REFERENCE ? type_of_class(run->proof->program->object) : type_plain(kind);
  *field = (Field){.name = name, .type = type, .is_ghost = true};
  return field;
}

State run_write(Run *run, State state, Place place, const Term *value) {
  state.memory = memory_write(run->proof, state.memory, place, value, NULL);
  return state;
}

State run_forget(Run *run, State state, RegionList regions) {
  Proof *proof = run->proof;
  Footprint footprint = footprint_of_regions(proof, LIST_COPY(run->arena, regions));
  state.memory =
      memory_havoc(proof, state.memory, footprint, proof_no_addresses(proof), SOURCE_LOCAL, NULL);
  return state;
}

State run_roughen(Run *run, State state) {
  if (run_is_search(run))
    state.is_rough = term_boolean(run->terms, true);
  return state;
}

void run_gap(Run *run, Gap gap) {
  LIST_PUSH(run->arena, &run->gaps, gap);
}

RunMark run_mark(const Run *run) {
  return (RunMark){.obligations = run->obligations.count,
                   .handovers = run->handovers.count,
                   .gaps = run->gaps.count,
                   .takes_unclaimed = run->takes_unclaimed};
}

void run_take_back(Run *run, RunMark mark) {
  run->obligations.count = mark.obligations;
  run->handovers.count = mark.handovers;
  run->gaps.count = mark.gaps;
  run->takes_unclaimed = mark.takes_unclaimed;
}

bool run_is_abandoned(const Run *run) {
  return run->proof->meter->is_abandoned;
}

/* The rules */

static void exec_assign(Proof *proof, const Frame *frame, State state, const Expr *expr,
                        StateList *out) {
  uint32_t first = out->count;
  exec(proof, frame, state, expr->assign.value, out);
  for (State *after = out->items + first; after < out->items + out->count; after++) {
    if (state_is_normal(*after))
      after->store = store_set(proof->arena, after->store, expr->assign.target->slot,
                               g_steal_pointer(&after->value));
  }
}

/* `x & ~7` rounds down, and as arithmetic it needs no theory of bits. NULL for other operations. */
static const Term *rounding_of(Run *run, State state, const Expr *expr) {
  if (expr->operation.op != OP_AND || expr->type.kind == TYPE_BOOLEAN)
    return NULL;
  const Term *value = operand_value(run->proof, state, expr->operation.left);
  const Term *mask = operand_value(run->proof, state, expr->operation.right);
  if (mask->kind != TERM_CONSTANT || mask->integer >= -1 || (~mask->integer & -mask->integer) != 0)
    return NULL;
  unsigned bits = range_signed_width(mask->range) - 1;
  const Term *rounded = term_subtract(run->terms, value, term_wrap(run->terms, value, bits, false));
  return term_wrap(run->terms, rounded, type_kind_width(expr->type.kind), true);
}

/* Where it is noted that the run has begun the initialiser of `class`. */
static const void **initialisation_of(Run *run, const Class *class) {
  return proof_memo(run->proof, (MemoKey){MEMO_FUNCTION, {run, class}});
}

static void exec_field(Run *run, const Frame *frame, State state, const Expr *expr,
                       StateList *out) {
  Proof *proof = run->proof;
  const Field *field = expr->field.field;
  const Term *known = expr->kind == EXPR_READ ? layout_static_value(run, &state, field) : NULL;
  if (known) {
    states_add(proof, out, state_normal(state, known));
    return;
  }
  Place place = {.field = field,
                 .object = field->is_static ? value_statics(proof)
                                            : operand_value(proof, state, expr->field.object)};
  /* A search would choose its value, which is for the initialiser to do. */
  if (field->is_static && expr->kind == EXPR_READ && !*initialisation_of(run, field->owner))
    state = run_roughen(run, state);
  state = instances_touch(run, state, place);
  if (expr->kind == EXPR_WRITE)
    state = instances_note_write(run, state, place, operand_value(proof, state, expr->field.value));
  exec_rule(proof, frame, state, expr, out);
}

static void exec_element(Run *run, const Frame *frame, State state, const Expr *expr,
                         StateList *out) {
  Proof *proof = run->proof;
  if (expr->kind == EXPR_STORE)
    state = instances_publish(run, state, operand_value(proof, state, expr->element.value));
  else
    LIST_PUSH(run->arena, &run->loaded,
              (Place){.field = analysis_elements(proof->analysis, expr->element.array_type),
                      .object = operand_value(proof, state, expr->element.array),
                      .index = operand_value(proof, state, expr->element.index)});
  exec_rule(proof, frame, state, expr, out);
}

static void exec_creation(Run *run, const Frame *frame, State state, const Expr *expr,
                          StateList *out) {
  const Method *method = frame->method;
  if (method->origin == ORIGIN_CLASS_FILE && !class_is_platform(method->owner) &&
      g_str_equal(expr->type.class->name, "java.lang.AssertionError")) {
    run_gap(run, (Gap){.state = state,
                       .span = frame->call,
                       .reason = "a compiled `assert` cannot be told from a check",
                       .may_break_invariants = true});
    return;
  }
  uint32_t first = out->count;
  exec_rule(run->proof, frame, state, expr, out);
  for (State *after = out->items + first; after < out->items + out->count; after++)
    *after = instances_note_new(run, *after, after->value);
}

static void supervise(Proof *proof, const Frame *frame, State state, const Expr *expr,
                      StateList *out) {
  Run *run = run_of(proof);
  /* A JVM may run an `assert` or not. A witness is for one that does not. */
  if (expr->is_java_assert) {
    states_add(proof, out, state_normal(state, NULL));
    if (run_is_search(run))
      return;
  }
  const Term *rounding = expr->kind == EXPR_OPERATION ? rounding_of(run, state, expr) : NULL;
  if (rounding) {
    states_add(proof, out, state_normal(state, rounding));
    return;
  }
  state = audit_class_use(run, frame, state, expr, out);
  switch (expr->kind) {
  case EXPR_ASSIGN:
    exec_assign(proof, frame, state, expr, out);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    exec_field(run, frame, state, expr, out);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    exec_element(run, frame, state, expr, out);
    break;
  case EXPR_NEW:
    exec_creation(run, frame, state, expr, out);
    break;
  case EXPR_CLASS_LITERAL:
    states_add(proof, out, state_normal(state, layout_class_literal(run, expr->test.type)));
    break;
  case EXPR_CALL:
    audit_call(run, frame, state, expr, out);
    break;
  case EXPR_LOOP:
    audit_loop(run, frame, state, expr, out);
    break;
  case EXPR_CONTRACT:
    exec(proof, frame, state, expr->contracted.body, out);
    break;
  case EXPR_ASSERT:
  case EXPR_ASSUME:
  case EXPR_GHOST:
    states_add(proof, out, state_normal(state, NULL));
    break;
  default: /* the engine's rule holds against any client */
    exec_rule(proof, frame, state, expr, out);
    break;
  }
}

/* A run */

Run *run_new(RunPlan plan) {
  Arena *arena = arena_new();
  Run *run = ARENA_NEW(arena, Run);
  Policy policy = {.budget = {.call_depth = 1, .total_work = plan.work}};
  Proof *proof =
      proof_new(plan.verifier, plan.method->name_span, policy, &run->engine_result, arena);
  proof->method = plan.method;
  proof->supervisor = &run->supervisor;
  /* As a trial, the engine reports only what stops it, and lists the comparisons of loops. */
  *proof = proof_on_trial(proof);
  static const ContractCase NO_CLAUSES = {0};
  static const Promise NO_PROMISE = {.written = &NO_CLAUSES};
  *run = (Run){.supervisor = {.exec = supervise, .test_memory = memory_test_evaluate},
               .plan = plan,
               .proof = proof,
               .arena = arena,
               .terms = proof->terms,
               .checked = {.specification = specification_of(proof->analysis, plan.method),
                           .promise = &NO_PROMISE}};
  run->layout = layout_new(run);
  run->native = native_new(run);
  run->instances = instances_new(run);
  return run;
}

void run_free(Run *run) {
  proof_free(run->proof);
  arena_free(run->arena);
}

State run_start(Run *run) {
  return (State){.memory = run->proof->symbols->entry_memory, .store = store_new(run->arena, 0)};
}

State run_zero_statics(Run *run, State state, const Class *class) {
  *initialisation_of(run, class) = class;
  LIST_EACH (field, class->fields) {
    if (field->is_static && !field->constant && field_is_stored(field))
      state = run_write(run, state, (Place){.field = field, .object = value_statics(run->proof)},
                        value_zero(run->proof, field->type));
  }
  return state;
}

State run_assume_constraints(Run *run, State state, const Method *method, TermList arguments) {
  const Method *declarer = method_constrained_by(method);
  if (!declarer)
    return state;
  Scope scope = scope_of_call(run->proof, declarer, arguments, state.memory);
  LIST_EACH (constraint, declarer->constraints) {
    const Term *fact = memory_test_formula(run, &state, scope, constraint);
    state = state_assume(run->proof, state, fact);
  }
  return state;
}

/* A constructor's `this` is new, and may be of a client's subclass. */
static const Term *new_receiver(Run *run, State *state) {
  Proof *proof = run->proof;
  const Class *class = run->plan.method->owner;
  Allocation *allocation = object_allocate(proof, type_of_class(class), NULL);
  if (!class->is_final) {
    allocation->class = NULL;
    *state = state_assume(proof, *state,
                          classes_contain(proof, dispatch_own_numbers(run->arena, class),
                                          object_class(proof, allocation->address)));
  }
  *state = state_assume(proof, *state, object_facts(proof, allocation));
  state->memory = memory_allocate(proof, state->memory, allocation);
  *state = instances_note_new(run, *state, allocation->address);
  return allocation->address;
}

State run_enter(Run *run, TermList *arguments) {
  Proof *proof = run->proof;
  const Method *method = run->plan.method;
  State state = instances_assume(run, run_start(run));
  if (method->kind == METHOD_CLASS_INITIALIZER)
    state =
        instances_note_new(run, run_zero_statics(run, state, method->owner), value_statics(proof));
  LIST_EACH (parameter, method->parameters) {
    bool is_this = parameter_index == 0 && !method->is_static;
    const char *name = is_this ? "this" : parameter->name ? parameter->name : "parameter";
    const Term *value = is_this && method->kind == METHOD_CONSTRUCTOR
                            ? new_receiver(run, &state)
                            : value_fresh(proof, name, parameter->type, SOURCE_ENTRY);
    if (is_this)
      state = instances_meet(run, state_assume(proof, state, value_is_non_null(proof, value)),
                             value, method->owner);
    LIST_PUSH(run->arena, arguments, value);
  }
  return run_assume_constraints(run, state, method, *arguments);
}

void run_to_end(Run *run, State state, TermList arguments) {
  const Method *method = run->plan.method;
  StateList exits = {0};
  audit_follow(run, NULL, (Span){0}, method, arguments, state, &exits);
  exits = states_join(run->proof, exits);
  LIST_EACH (exit, exits) {
    exit = instances_publish(run, exit, exit.value);
    if (method->kind == METHOD_CONSTRUCTOR && !state_is_thrown(exit))
      exit = instances_publish(run, exit, arguments.items[0]);
    if (method->kind == METHOD_CLASS_INITIALIZER && !state_is_thrown(exit))
      exit = instances_publish(run, exit, value_statics(run->proof));
    LIST_PUSH(run->arena, &run->handovers, exit);
  }
}
