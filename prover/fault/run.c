#include "prover/fault/run.h"

#include "prover/analysis/resources.h"
#include "prover/term/term_operator.h"

enum {
  MOST_ROUNDS = 3,
  /* An unchecked exception from further down mostly guards what the callers have seen to. */
  DEEPEST_UNCHECKED_THROW = 2,
};

/* The outcome that a handler has taken, for `fv#v` to raise again. */
typedef struct Pending {
  const Variable *flow;
  PathState outcome;
  const struct Pending *outer;
} Pending;

static Span site_of(const Activation *activation, const Expr *expr) {
  return activation->caller ? activation->call : expr->span;
}

const Term *run_operand(Search *search, PathState state, Operand operand) {
  if (operand.variable) {
    const Term *value = store_get(state.store, operand.variable->slot);
    bool has_none = operand.variable->type.kind > TYPE_REFERENCE;
    return value || has_none ? value : search_unknown(search, operand.variable->type, NULL);
  }
  if (operand.constant.kind == TYPE_VOID)
    return NULL;
  if (operand.constant.kind != TYPE_REFERENCE || !operand.constant.string)
    return term_of_constant(search->terms, operand.constant);
  const Term **literal =
      search_memo(search, (MemoKey){.kind = KNOWN_LITERAL, .parts = {operand.constant.string}});
  if (!*literal) {
    Object *text = search_add_object(search, type_of_class(search->program->string), true);
    text->is_literal = true;
    *literal = text->term;
  }
  return *literal;
}

static const Object *operand_object(Search *search, PathState state, Operand operand) {
  return search_object(search, run_operand(search, state, operand));
}

void run_give(Search *search, PathState state, const Term *value, PathStateList *out) {
  state.flow = (Flow){.kind = FLOW_NORMAL};
  state.value = value;
  LIST_PUSH(search->arena, out, state);
}

static void throw_object(Search *search, PathState state, const Object *exception, Throw origin,
                         PathStateList *out) {
  state.flow = (Flow){.kind = FLOW_EXCEPTION, .class = exception->class};
  state.value = exception->term;
  state.flow_site = origin.site;
  state.thrown = origin;
  LIST_PUSH(search->arena, out, state);
}

void run_raise(Search *search, PathState state, const Class *class, Throw origin,
               PathStateList *out) {
  Object *exception = search_add_object(search, type_of_class(class), true);
  exception->is_exact = true;
  throw_object(search, state, exception, origin, out);
}

/* Exceptions */

/* Does the new `exception` report a null, or what the author holds to be impossible? */
static bool is_unlikely(Search *search, const Activation *activation, PathState state,
                        const Object *exception) {
  const Program *program = search->program;
  if (class_is_subtype(exception->class, program->error) ||
      exception->class == program->faults[FAULT_NULL_POINTER])
    return true;
  if (!class_is_subtype(exception->class, program->runtime_exception))
    return false;
  return activation->depth > DEEPEST_UNCHECKED_THROW ||
         (state.found_null && (activation->caller || state.found_null->is_entry));
}

static void run_throw(Search *search, const Activation *activation, PathState state,
                      const Expr *expr, PathStateList *out) {
  const Object *exception = operand_object(search, state, expr->value);
  if (!exception || !exception->class ||
      !class_is_subtype(exception->class, search->program->throwable))
    return;
  /* An exception that a handler throws is a consequence of the one that it has caught. */
  bool is_consequence = activation->is_in_handler && state.thrown.site.source;
  if (!is_consequence && is_unlikely(search, activation, state, exception))
    return;
  Throw origin = is_consequence ? state.thrown : (Throw){.site = site_of(activation, expr)};
  origin.is_by_call = false;
  path_state_note(search, &state, expr->span, "`%s` is thrown", exception->class->simple_name);
  throw_object(search, state, exception, origin, out);
}

static void run_resume(Search *search, const Activation *activation, PathState state,
                       const Expr *expr, PathStateList *out) {
  const Pending *pending = activation->pending;
  while (pending->flow != expr->resume.flow)
    pending = pending->outer;
  state.flow = pending->outcome.flow;
  state.value = pending->outcome.value;
  state.flow_site = pending->outcome.flow_site;
  if (state.flow.kind == FLOW_EXCEPTION)
    state.thrown = pending->outcome.thrown;
  LIST_PUSH(search->arena, out, state);
}

/* A handler that rethrows what it has caught can be left by the exception of a call before that. */
static void note_masking(Search *search, PathState caught, PathStateList ends) {
  bool rethrows = false;
  LIST_EACH (end, ends)
    rethrows |= end.flow.kind == FLOW_EXCEPTION && end.value == caught.value;
  LIST_EACH (end, ends) {
    if (rethrows && end.flow.kind == FLOW_EXCEPTION && end.value != caught.value &&
        end.thrown.is_by_call && !end.thrown.is_by_callback &&
        !path_state_find(end, EVENT_GIVE, search_object(search, caught.value)))
      LIST_PUSH(search->arena, &search->masked, end);
  }
}

static void run_handler(Search *search, const Activation *activation, PathState outcome,
                        const Handler *handler, PathStateList *out) {
  Pending pending = {.flow = handler->flow, .outcome = outcome, .outer = activation->pending};
  Activation inner = *activation;
  inner.pending = &pending;
  bool is_thrown = outcome.flow.kind == FLOW_EXCEPTION;
  bool is_catch = is_thrown && !handler->flow && handler->value && handler->value->name;
  inner.is_in_handler |= is_thrown;
  PathState state = outcome;
  state.flow = (Flow){.kind = FLOW_NORMAL};
  if (handler->value)
    state.store = store_set(search->arena, state.store, handler->value->slot, outcome.value);
  if (is_catch && !activation->caller)
    path_state_note(search, &state, handler->body->span, "it is caught here");
  uint32_t first = out->count;
  run_expr(search, &inner, state, handler->body, out);
  if (is_catch && !activation->caller)
    note_masking(search, outcome,
                 (PathStateList){.items = out->items + first, .count = out->count - first});
}

static void run_try(Search *search, const Activation *activation, PathState state, const Expr *expr,
                    PathStateList *out) {
  PathStateList outcomes = {0};
  run_expr(search, activation, state, expr->attempt.body, &outcomes);
  LIST_EACH (outcome, outcomes) {
    const Handler *taker = NULL;
    for (uint32_t index = 0; !taker && index < expr->attempt.handlers.count; index++) {
      if (flow_pattern_matches(&expr->attempt.handlers.items[index].pattern, outcome.flow))
        taker = &expr->attempt.handlers.items[index];
    }
    if (taker)
      run_handler(search, activation, outcome, taker, out);
    else
      LIST_PUSH(search->arena, out, outcome);
  }
}

/* Sequences, branches and loops */

/* Runs `step` on each of `current`. Returns the normal outcomes, and leaves the others in `out`. */
static PathStateList run_step(Search *search, const Activation *activation, PathStateList current,
                              const Expr *step, PathStateList *out) {
  uint32_t kept = out->count;
  LIST_EACH (state, current)
    run_expr(search, activation, state, step, out);
  PathStateList normal = {0};
  for (uint32_t index = kept; index < out->count; index++) {
    if (out->items[index].flow.kind == FLOW_NORMAL)
      LIST_PUSH(search->arena, &normal, out->items[index]);
    else
      out->items[kept++] = out->items[index];
  }
  out->count = kept;
  path_states_prune(search, &normal, 0);
  return normal;
}

static void run_block(Search *search, const Activation *activation, PathState state,
                      const Expr *expr, PathStateList *out) {
  uint32_t first = out->count;
  state.value = NULL;
  PathStateList current = {.items = &state, .count = 1};
  LIST_EACH (step, expr->block.steps)
    current = run_step(search, activation, current, step, out);
  path_states_prune(search, out, first);
  LIST_APPEND(search->arena, out, current);
}

/* Is `branch` the failure of one of the JVM's own checks? */
static bool is_fault(const Expr *branch) {
  while (branch && branch->kind == EXPR_BLOCK && branch->block.steps.count > 0)
    branch = LIST_LAST(branch->block.steps);
  return branch && branch->kind == EXPR_FAULT;
}

/* The object that `fact` says is null, or NULL. */
static const Object *said_to_be_null(Search *search, const Term *fact) {
  if (fact->kind != TERM_EQUAL || !term_list_has(fact->operands, term_null(search->terms)))
    return NULL;
  const Object *left = search_object(search, fact->operands.items[0]);
  return left ? left : search_object(search, fact->operands.items[1]);
}

static void run_if(Search *search, const Activation *activation, PathState state, const Expr *expr,
                   PathStateList *out) {
  const Term *condition = run_operand(search, state, expr->branch.condition);
  const Term *facts[] = {condition, term_not(search->terms, condition)};
  const Expr *branches[] = {expr->branch.then, expr->branch.otherwise};
  bool is_check = is_fault(branches[0]) || is_fault(branches[1]);
  for (size_t side = 0; side < G_N_ELEMENTS(facts); side++) {
    PathState taken = state;
    if (is_fault(branches[side]) || !path_state_assume(search, &taken, facts[side]))
      continue;
    if (!is_check)
      taken.found_null = said_to_be_null(search, facts[side]);
    taken.has_branched |= !is_check && taken.facts != state.facts;
    if (!is_check && !activation->caller && taken.facts != state.facts)
      path_state_note(search, &taken, expr->span, "the condition is %s",
                      side == 0 ? "true" : "false");
    if (branches[side])
      run_expr(search, activation, taken, branches[side], out);
    else
      run_give(search, taken, NULL, out);
  }
}

/* A loop is unrolled, and the paths that need more rounds are dropped. */
static void run_loop(Search *search, const Activation *activation, PathState state,
                     const Expr *expr, PathStateList *out) {
  uint32_t first = out->count;
  uint32_t known_objects = search->object_count;
  PathStateList current = {.items = &state, .count = 1};
  for (unsigned round = 0; round < MOST_ROUNDS - (activation->caller != NULL); round++)
    current = run_step(search, activation, current, expr->loop.body, out);
  for (uint32_t index = first; index < out->count && !activation->caller; index++) {
    PathState *left = &out->items[index];
    const Object *part = left->thrown.released;
    if (left->flow.kind == FLOW_EXCEPTION && part && part->is_element &&
        part->number > known_objects)
      left->broken_loop = left->thrown;
  }
  path_states_prune(search, out, first);
}

/* Values */

/* Would the solver give up on every path that asks about the result? So it does for arithmetic on
 * floats, and for products and bit operations with no constant, such as `features & mask`. */
static bool is_beyond_solver(const Expr *expr, const Term *left, const Term *right) {
  Operator op = expr->operation.op;
  bool is_left_known = left->kind == TERM_CONSTANT;
  bool is_right_known = !right || right->kind == TERM_CONSTANT;
  if (expr->type.kind == TYPE_BOOLEAN || (is_left_known && is_right_known))
    return false;
  if (type_kind_is_float(expr->type.kind) || type_kind_is_float(operand_kind(expr->operation.left)))
    return true;
  return op != OP_ADD && op != OP_SUBTRACT && !is_left_known && !is_right_known;
}

/* Such an operation is a question like any other: it may have any answer, and keeps it. */
static const Term *opaque_value(Search *search, const Expr *expr, const Term *left,
                                const Term *right) {
  MemoKey key = {.kind = KNOWN_OPAQUE_VALUE,
                 .parts = {left, right, GINT_TO_POINTER(expr->operation.op),
                           GINT_TO_POINTER(expr->type.kind)}};
  const Term **known = search_memo(search, key);
  if (!*known)
    *known = search_unknown(search, expr->type, NULL);
  return *known;
}

/* Two references that the path has met apart are different objects, unless they are of an enum. */
static const Term *operation_value(Search *search, PathState state, const Expr *expr) {
  Operator op = expr->operation.op;
  const Term *left = run_operand(search, state, expr->operation.left);
  const Term *right =
      operator_is_unary(op) ? NULL : run_operand(search, state, expr->operation.right);
  const Object *one = search_object(search, left);
  const Object *other = search_object(search, right);
  if (one && other && !(one->class && one->class->is_enum))
    return term_boolean(search->terms, (one == other) == (op == OP_EQUAL));
  if (is_beyond_solver(expr, left, right))
    return opaque_value(search, expr, left, right);
  return term_operate(search->terms, op, ARITHMETIC_WRAPPING, operand_kind(expr->operation.left),
                      expr->type.kind, left, right);
}

static const Term *instance_value(Search *search, PathState state, const Expr *expr) {
  const Object *object = operand_object(search, state, expr->test.value);
  const Class *tested = expr->test.type.dimensions == 0 ? expr->test.type.class : NULL;
  if (!object)
    return term_boolean(search->terms, false);
  const Term *is_non_null = term_distinct(search->terms, object->term, term_null(search->terms));
  if (object->class && tested && class_is_subtype(object->class, tested))
    return is_non_null;
  if (object->class && object->is_exact)
    return term_boolean(search->terms, false);
  const Term **is_one =
      search_memo(search, (MemoKey){.kind = KNOWN_INSTANCE_TEST, .parts = {object, tested}});
  if (!*is_one)
    *is_one = search_unknown(search, type_plain(TYPE_BOOLEAN), NULL);
  return term_and(search->terms, is_non_null, *is_one);
}

static const Term **length_of(Search *search, const Object *array) {
  return search_memo(search, (MemoKey){.kind = KNOWN_ARRAY_LENGTH, .parts = {array}});
}

static const Term *new_value(Search *search, PathState state, const Expr *expr) {
  Object *object = search_add_object(search, expr->type, true);
  object->is_exact = true;
  object->is_new = true;
  object->is_in_memory = object->class && object->class->needs_no_closing;
  if (expr->kind == EXPR_NEW_ARRAY) {
    object->is_new = expr->operands.count == 1;
    *length_of(search, object) = run_operand(search, state, expr->operands.items[0]);
  }
  return object->term;
}

static void run_length(Search *search, PathState state, const Expr *expr, PathStateList *out) {
  const Object *array = operand_object(search, state, expr->value);
  if (!array)
    return;
  const Term **length = length_of(search, array);
  if (!*length)
    *length =
        term_variable(search->terms, "length", SORT_INTEGER, (Range){.low = 0, .high = INT32_MAX});
  run_give(search, state, *length, out);
}

static void run_field(Search *search, const Activation *activation, PathState state,
                      const Expr *expr, PathStateList *out) {
  const Field *field = expr->field.field;
  const Object *holder =
      field->is_static ? search->statics : operand_object(search, state, expr->field.object);
  if (!holder)
    return;
  if (expr->kind == EXPR_READ) {
    run_give(search, state, path_state_read(search, state, holder, field), out);
    return;
  }
  path_state_write(search, &state,
                   (Event){.kind = EVENT_WRITE,
                           .object = holder,
                           .key = field,
                           .value = run_operand(search, state, expr->field.value),
                           .is_cell = true,
                           .is_in_handler = activation->is_in_handler,
                           .is_in_callee = activation->caller != NULL,
                           .site = site_of(activation, expr)});
  run_give(search, state, NULL, out);
}

static void run_element(Search *search, PathState state, const Expr *expr, PathStateList *out) {
  const Object *array = operand_object(search, state, expr->element.array);
  const Term *index = run_operand(search, state, expr->element.index);
  if (!array)
    return;
  if (expr->kind == EXPR_LOAD) {
    run_give(search, state, path_state_load(search, state, array, index, expr->type), out);
    return;
  }
  path_state_write(search, &state,
                   (Event){.kind = EVENT_WRITE,
                           .object = array,
                           .key = index,
                           .value = run_operand(search, state, expr->element.value)});
  run_give(search, state, NULL, out);
}

static void run_assign(Search *search, const Activation *activation, PathState state,
                       const Expr *expr, PathStateList *out) {
  uint32_t first = out->count;
  run_expr(search, activation, state, expr->assign.value, out);
  for (uint32_t index = first; index < out->count; index++) {
    PathState *after = &out->items[index];
    if (after->flow.kind != FLOW_NORMAL)
      continue;
    after->store = store_set(search->arena, after->store, expr->assign.target->slot, after->value);
    after->value = NULL;
  }
}

static void run_flow(Search *search, const Activation *activation, PathState state,
                     const Expr *expr, PathStateList *out) {
  state.value = run_operand(search, state, expr->flow.value);
  state.flow = expr->flow.flow;
  state.flow_site = site_of(activation, expr);
  LIST_PUSH(search->arena, out, state);
}

/* Callees stop being followed at the step limit, so only a huge method reaches twice that. */
void run_expr(Search *search, const Activation *activation, PathState state, const Expr *expr,
              PathStateList *out) {
  if (++search->steps > 2 * search->step_limit)
    return;
  switch (expr->kind) {
  case EXPR_FLOW:
    run_flow(search, activation, state, expr, out);
    break;
  case EXPR_THROW:
    run_throw(search, activation, state, expr, out);
    break;
  case EXPR_RESUME:
    run_resume(search, activation, state, expr, out);
    break;
  case EXPR_ASSIGN:
    run_assign(search, activation, state, expr, out);
    break;
  case EXPR_READ:
  case EXPR_WRITE:
    run_field(search, activation, state, expr, out);
    break;
  case EXPR_LOAD:
  case EXPR_STORE:
    run_element(search, state, expr, out);
    break;
  case EXPR_LENGTH:
    run_length(search, state, expr, out);
    break;
  case EXPR_CAN_STORE:
    run_give(search, state, term_boolean(search->terms, true), out);
    break;
  case EXPR_INSTANCE_OF:
    run_give(search, state, instance_value(search, state, expr), out);
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
  case EXPR_CLASS_LITERAL:
    run_give(search, state, new_value(search, state, expr), out);
    break;
  case EXPR_OPERATION:
    run_give(search, state, operation_value(search, state, expr), out);
    break;
  case EXPR_CALL:
    run_call(search, activation, state, expr, out);
    break;
  case EXPR_BLOCK:
    run_block(search, activation, state, expr, out);
    break;
  case EXPR_IF:
    run_if(search, activation, state, expr, out);
    break;
  case EXPR_LOOP:
    run_loop(search, activation, state, expr, out);
    break;
  case EXPR_TRY:
    run_try(search, activation, state, expr, out);
    break;
  case EXPR_CONTRACT:
    run_expr(search, activation, state, expr->contracted.body, out);
    break;
  case EXPR_MONITOR_ENTER:
  case EXPR_MONITOR_EXIT:
  case EXPR_ASSERT:
  case EXPR_GHOST:
    run_give(search, state, NULL, out);
    break;
  case EXPR_FAULT:
  case EXPR_ASSUME: /* it may rule the path out */
  case EXPR_FORMULA:
    break;
  }
}

static const Term *enter_parameter(Search *search, PathState *state, const Variable *parameter) {
  const Method *method = search->method;
  if (parameter->type.kind != TYPE_REFERENCE)
    return search_unknown(search, parameter->type, NULL);
  bool is_self = parameter->slot == 0 && !method->is_static;
  bool is_owned = parameter->ownership == OWNERSHIP_OWNING;
  Object *object = search_add_object(search, parameter->type, is_self || is_owned);
  object->is_new = is_self && method->kind == METHOD_CONSTRUCTOR;
  object->is_entry = !object->is_new;
  if (is_self) {
    search->self = object;
    return object->term;
  }
  object->parameter = parameter;
  LIST_PUSH(search->arena, &search->parameters, object);
  if (is_owned && resources_is_followed_type(search->analysis, parameter->type)) {
    custody_acquire(search, state,
                    (Acquisition){.kind = RESOURCE_CLOSEABLE,
                                  .object = object,
                                  .is_declared = true,
                                  .site = method->name_span});
  }
  return object->term;
}

PathStateList run_method(Search *search) {
  PathState entry = {.store = store_new(search->arena, search->method->slot_count)};
  LIST_EACH (parameter, search->method->parameters) {
    const Term *value = enter_parameter(search, &entry, parameter);
    entry.store = store_set(search->arena, entry.store, parameter->slot, value);
  }
  ledger_note(search->analysis->ledger, DEPENDS_ON_BODY, search->method);
  PathStateList ends = {0};
  run_expr(search, &(Activation){.method = search->method}, entry, search->method->body, &ends);
  PathStateList exits = {0};
  LIST_EACH (end, ends) {
    if (path_state_admits(search, end, term_boolean(search->terms, true)))
      LIST_PUSH(search->arena, &exits, end);
  }
  return exits;
}
