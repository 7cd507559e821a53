/* A call whose code is not followed does only what it surely may: it returns, throws what it
 * declares, or, if it is a callback, throws something unchecked. It may keep or close whatever it
 * is given, unless its role says otherwise. */
#include "prover/analysis/calls/targets.h"
#include "prover/analysis/effects.h"
#include "prover/analysis/resources.h"
#include "prover/analysis/specification.h"
#include "prover/fault/block.h"
#include "prover/fault/cell.h"

static const Object *argument_at(Search *search, const PathCall *call, uint32_t index) {
  return search_object(search, call->arguments.items[index]);
}

static bool is_constructor(const PathCall *call) {
  return call->method->kind == METHOD_CONSTRUCTOR;
}

static const Acquisition *open_acquisition(PathState state, const Object *object) {
  LIST_EACH (each, state.acquired) {
    if (each.object == object && each.status == STATUS_OPEN)
      return &state.acquired.items[each_index];
  }
  return NULL;
}

/* Questions */

static bool are_same_arguments(TermList one, TermList other) {
  LIST_EACH (argument, one) {
    if (argument != other.items[argument_index])
      return false;
  }
  return true;
}

static uint64_t place_of(const PathCall *call) {
  return call->caller->context + ((uint64_t)call->expr->span.end << 32);
}

/* A path asks for no luck: the same question at another place gets the same answer. At the same
 * place, in a later round of a loop, it gets a new one. */
static const Event *earlier_answer(const PathCall *call, PathState state) {
  for (const Event *event = state.log; event; event = event->earlier) {
    if (event->kind == EVENT_ANSWER && event->key == call->method &&
        are_same_arguments(event->arguments, call->arguments))
      return event->context == place_of(call) ? NULL : event;
  }
  return NULL;
}

/* Arguments */

/* Does the JDK build a stream of some kind around the arguments? */
static bool makes_wrapper(Search *search, const PathCall *call) {
  const Method *method = call->method;
  Type made = is_constructor(call) ? type_of_class(method->owner) : method->result;
  return role_is_platform(method) && role_is_closeable(search->analysis, made);
}

static bool only_borrows(Search *search, const PathCall *call, Role role, uint32_t index) {
  const Method *method = call->method;
  const Variable *parameter = method->parameters.items[index];
  if (parameter->ownership != OWNERSHIP_UNSTATED)
    return parameter->ownership == OWNERSHIP_NOT_OWNING;
  if (index == 0 && !method->is_static) {
    if (role.kind == ROLE_KEEPS)
      return false;
    bool is_given_code = origin_is_source(method->origin) && !method->is_abstract;
    return is_given_code ? role.resource == RESOURCE_LOCK
                         : !g_str_equal(method->owner->name, "java.util.Optional");
  }
  if (role.kind == ROLE_BORROWS || role.kind == ROLE_BOXES || role.kind == ROLE_TELLS_OPEN ||
      effects_returned_parameter(search->analysis, method) == (int)index)
    return true;
  const Class *class = parameter->type.dimensions == 0 ? parameter->type.class : NULL;
  if (!class || !role_is_platform(method))
    return false;
  if (g_str_equal(class->name, "java.io.File") || g_str_equal(class->name, "java.nio.file.Path"))
    return !g_str_equal(method->name, "move") && !g_str_equal(method->name, "renameTo");
  return makes_wrapper(search, call) && (role_is_closeable(search->analysis, parameter->type) ||
                                         g_str_has_suffix(class->name, "flater"));
}

static void hand_over_arguments(Search *search, const PathCall *call, Role role, PathState *state) {
  for (uint32_t index = 0; index < call->arguments.count; index++) {
    const Object *argument = argument_at(search, call, index);
    bool is_receiver = index == 0 && !call->method->is_static;
    if (!argument)
      continue;
    bool is_released =
        role.kind == ROLE_RELEASES && (!is_receiver || call->method->parameters.count == 1);
    if (is_released && argument == search->self)
      state->is_blind = true;
    if (is_released)
      custody_release(search, state, argument, call->site);
    else if (!only_borrows(search, call, role, index))
      custody_give(search, state, argument);
  }
}

/* Given code that is passed over may write what its effects say. */
static void forget_effects(Search *search, const PathCall *call, PathState *state) {
  const Method *method = call->method;
  if (!origin_is_source(method->origin) || class_is_platform(method->owner))
    return;
  if (is_constructor(call))
    path_state_log(search, state, (Event){.kind = EVENT_OPAQUE, .object = call->receiver});
  if (method->is_abstract || class_is_subtype(method->owner, search->program->throwable))
    return;
  const Effects *effects = effects_of_body(search->analysis, method);
  path_state_log(search, state, (Event){.kind = EVENT_HAVOC, .key = effects});
  state->is_blind |= call->caller->is_in_handler && effects->touches_resources;
}

/* Exceptions */

static void raise_from(Search *search, const PathCall *call, PathState state, const Class *class,
                       Throw origin, PathStateList *out) {
  origin.site = call->site;
  origin.is_by_call = true;
  path_state_note(search, &state, call->expr->span, "`%s` throws `%s`", call->method->name,
                  class->simple_name);
  run_raise(search, state, class, origin, out);
}

static bool is_open_callback(Search *search, const PathCall *call) {
  if (!role_is_callback(call->method) || call->receiver->is_from_library ||
      call->expr->call.kind != CALL_VIRTUAL)
    return false;
  if (!origin_is_source(call->method->origin))
    return true;
  ledger_note(search->analysis->ledger, DEPENDS_ON_CALLS, call->caller->method);
  return targets_of(search->analysis, call->caller->method, call->expr)->runs_unseen;
}

/* A callback that has answered does so again. The getters that callees use, in logging for one,
 * are too far from the method to be its concern. */
static bool may_fail_unchecked(Search *search, const PathCall *call, PathState state) {
  bool is_remote_getter =
      call->caller->caller && role_is_accessor(call->method) && !role_is_platform(call->method);
  return !is_remote_getter && is_open_callback(search, call) && !earlier_answer(call, state);
}

/* An unchecked exception that a method declares mostly says how not to call it. One of a parser, or
 * of a library's own class, says that the input may be bad. */
static bool reports_bad_input(Search *search, const PathCall *call, const Class *thrown) {
  bool is_about_input = g_str_equal(thrown->name, "java.lang.NumberFormatException") ||
                        !g_str_has_prefix(thrown->name, "java");
  bool has_input = false;
  LIST_EACH (argument, call->expr->call.arguments) {
    const Object *object = argument_at(search, call, argument_index);
    bool is_made = argument_index == 0 && is_constructor(call);
    has_input |= argument.variable && object && !object->is_literal && !is_made;
  }
  return is_about_input && has_input;
}

/* The checked exceptions that the compiler sees may be narrower than the erased ones. */
static bool may_throw_declared(Search *search, const PathCall *call, const Class *thrown) {
  const Method *method = call->method;
  if (role_is_formality(thrown) || class_is_subtype(thrown, search->program->error))
    return false;
  if (class_is_subtype(thrown, search->program->runtime_exception))
    return reports_bad_input(search, call, thrown);
  bool writes_memory =
      call->receiver && call->receiver->is_in_memory && method->result.kind == TYPE_VOID;
  return !writes_memory && thrown != search->program->throwable;
}

static void throw_each(Search *search, const PathCall *call, Role role, PathState state,
                       PathStateList *out) {
  Throw origin = {.released = role.kind == ROLE_RELEASES ? call->receiver : NULL};
  LIST_EACH (thrown, call->method->throws) {
    if (may_throw_declared(search, call, thrown))
      raise_from(search, call, state, thrown, origin, out);
  }
  const Class *malformed = role_parsing_failure(search->program, call->method);
  if (malformed && reports_bad_input(search, call, malformed))
    raise_from(search, call, state, malformed, origin, out);
  origin.is_by_callback = true;
  if (may_fail_unchecked(search, call, state))
    raise_from(search, call, state, search->program->runtime_exception, origin, out);
}

/* Results */

static bool says_result_is_non_null(const Formula *formula) {
  if (formula->kind == FORMULA_AND)
    return says_result_is_non_null(formula->operands.items[0]) ||
           says_result_is_non_null(formula->operands.items[1]);
  if (formula->kind != FORMULA_OPERATION || formula->op != OP_NOT_EQUAL)
    return false;
  const Formula *right = formula->operands.items[1];
  return formula->operands.items[0]->kind == FORMULA_RESULT && right->kind == FORMULA_CONSTANT &&
         right->constant.kind == TYPE_REFERENCE && !right->constant.string;
}

static bool returns_non_null(Search *search, const Method *method) {
  bool is_promised = method->result_nullness == NULLNESS_NON_NULL;
  LIST_EACH (promise, specification_of(search->analysis, method)->promises) {
    LIST_EACH (postcondition, promise->written->postconditions)
      is_promised |= says_result_is_non_null(postcondition);
  }
  return is_promised;
}

/* The position of an enum's constant, which is one of those that its class declares. */
static const Term *ordinal_of(Search *search, const Object *constant) {
  const Class *class = constant->class;
  Integer count = 0;
  LIST_EACH (field, class->fields) {
    if (field == constant->field)
      return term_integer(search->terms, count);
    count += field->is_static && field->type.class == class && field->type.dimensions == 0;
  }
  return term_variable(search->terms, "ordinal", SORT_INTEGER,
                       (Range){.low = 0, .high = MAX(count - 1, 0)});
}

static const Term *fresh_result(Search *search, const PathCall *call, bool is_definite) {
  const Method *method = call->method;
  const Object *receiver = call->receiver;
  if (receiver && receiver->class && receiver->class->is_enum &&
      g_str_equal(method->name, "ordinal"))
    return ordinal_of(search, receiver);
  if (method->result.kind != TYPE_REFERENCE)
    return search_unknown(search, method->result, NULL);
  Type type = call->expr->call.source_type.kind == TYPE_REFERENCE ? call->expr->call.source_type
                                                                  : method->result;
  Object *object = search_add_object(search, type, is_definite || returns_non_null(search, method));
  bool is_generic = method->result.class == search->program->object;
  object->source = receiver;
  object->is_element = is_generic && g_str_has_prefix(method->owner->name, "java.util.") &&
                       !role_is_callback(method);
  object->is_from_library = role_is_platform(method) && !is_generic;
  return object->term;
}

static const Term *answer(Search *search, const PathCall *call, PathState *state) {
  const Event *earlier = earlier_answer(call, *state);
  if (earlier)
    return earlier->value;
  const Term *value = fresh_result(search, call, false);
  path_state_log(search, state,
                 (Event){.kind = EVENT_ANSWER,
                         .key = call->method,
                         .value = value,
                         .arguments = call->arguments,
                         .context = place_of(call)});
  return value;
}

/* What closes `made` closes the streams that it was made of, and the one that it came from. The
 * parts of a database or an archive are closed from the top down only. Outside the JDK, all this is
 * a guess. */
static void link_made(Search *search, const PathCall *call, Role role, const Object *made,
                      PathState *state) {
  bool is_closeable =
      made->class && role_is_closeable(search->analysis, type_of_class(made->class));
  if (!is_closeable && role.kind != ROLE_RENAMES && role.kind != ROLE_BOXES)
    return;
  bool closes_source = role.kind != ROLE_OPENS && role.kind != ROLE_OPENS_CHILD &&
                       role.kind != ROLE_BOXES && !role_gives_parts(call->method);
  for (uint32_t index = 0; index < call->arguments.count; index++) {
    const Object *part = argument_at(search, call, index);
    if (!part || part == made || !part->class)
      continue;
    bool is_stream = role_is_closeable(search->analysis, type_of_class(part->class));
    bool is_wrapped =
        role.kind == ROLE_RENAMES || (is_stream && (closes_source || is_constructor(call)));
    if (is_wrapped || part->class != search->program->string)
      path_state_log(search, state,
                     (Event){.kind = is_wrapped ? EVENT_WRAP : EVENT_HOLD,
                             .object = made,
                             .value = part->term,
                             .is_sure = role_is_platform(call->method)});
    if (is_stream && part->is_in_memory)
      ((Object *)made)->is_in_memory = true;
  }
}

static void acquire(Search *search, const PathCall *call, Role role, const Object *object,
                    PathState *state) {
  bool has_parent = role.kind == ROLE_OPENS_CHILD || role.kind == ROLE_MAY_LEND;
  custody_acquire(
      search, state,
      (Acquisition){.kind = role.resource,
                    .object = object,
                    .parent = has_parent ? call->receiver : NULL,
                    .lender = role.kind == ROLE_MAY_LEND ? call->expr : NULL,
                    .is_several = role.resource == RESOURCE_PERMIT && !role_counts_one(call->expr),
                    .site = call->site});
  if (!call->caller->caller)
    return;
  Step *step = path_state_note(search, state, call->expr->span, "a resource is acquired, in `%s`",
                               call->caller->method->name);
  step->is_acquisition = true;
}

static void take_hold(Search *search, const PathCall *call, Role role, PathState state,
                      PathStateList *out) {
  TypeKind result = call->method->result.kind;
  const Term *success = result == TYPE_VOID      ? NULL
                        : result == TYPE_BOOLEAN ? term_boolean(search->terms, true)
                                                 : term_integer(search->terms, 1);
  if (success && g_str_has_prefix(call->method->name, "try"))
    run_give(search, state,
             result == TYPE_BOOLEAN ? term_boolean(search->terms, false)
                                    : term_integer(search->terms, 0),
             out);
  acquire(search, call, role, call->receiver, &state);
  run_give(search, state, success, out);
}

static void return_from(Search *search, const PathCall *call, Role role, PathState state,
                        PathStateList *out) {
  const Method *method = call->method;
  bool opens = role.kind == ROLE_OPENS || role.kind == ROLE_OPENS_CHILD;
  int returned = effects_returned_parameter(search->analysis, method);
  uint32_t known_objects = search->object_count;
  const Term *value = NULL;
  if (returned >= 0)
    value = call->arguments.items[returned];
  else if (opens && !is_constructor(call))
    value = fresh_result(search, call, true);
  else if (method->result.kind != TYPE_VOID)
    value = answer(search, call, &state);
  const Object *made = is_constructor(call) ? call->receiver : search_object(search, value);
  if (made && returned < 0)
    link_made(search, call, role, made, &state);
  bool is_first_loan = role.kind == ROLE_MAY_LEND && made && made->number > known_objects;
  /* A subclass that passes nothing to `super()` has opened nothing yet, and may only delegate. */
  bool is_blank =
      is_constructor(call) && call->expr->call.kind == CALL_DIRECT && call->arguments.count == 1;
  if (made && !is_blank && (opens || is_first_loan))
    acquire(search, call, role, made, &state);
  /* What the code asks for twice, it takes to be lent. */
  if (made && role.kind == ROLE_MAY_LEND && !is_first_loan)
    custody_give(search, &state, made);
  run_give(search, state, value, out);
}

/* A guard such as `if (!socket.isClosed())` neither throws nor hides a resource, and what it says
 * is closed cannot be lost. */
static bool run_guard(Search *search, const PathCall *call, Role role, PathState state,
                      PathStateList *out) {
  if ((role.kind != ROLE_TELLS_OPEN && role.kind != ROLE_TELLS_CLOSED) ||
      call->method->result.kind != TYPE_BOOLEAN || call->arguments.count == 0)
    return false;
  const Object *asked = argument_at(search, call, 0);
  bool is_open = custody_leads_to_open(search, state, TERMS(call->arguments.items[0]));
  LIST_EACH (each, state.acquired)
    is_open |= each.object->source == asked && open_acquisition(state, each.object);
  const Term *yes = term_boolean(search->terms, role.kind == ROLE_TELLS_OPEN);
  const Term *value = is_open ? yes : answer(search, call, &state);
  const Term *says_open = role.kind == ROLE_TELLS_OPEN ? value : term_not(search->terms, value);
  PathState open = state;
  if (path_state_assume(search, &open, says_open))
    run_give(search, open, yes, out);
  if (path_state_assume(search, &state, term_not(search->terms, says_open))) {
    if (asked)
      custody_give(search, &state, asked);
    run_give(search, state, term_not(search->terms, yes), out);
  }
  return true;
}

/* A getter such as `statement.getConnection()` leads back to what its receiver was asked of. */
static bool run_way_back(Search *search, const PathCall *call, Role role, PathState state,
                         PathStateList *out) {
  const Method *method = call->method;
  if ((role.kind != ROLE_NONE && role.kind != ROLE_MAY_LEND) || !call->receiver ||
      call->arguments.count != 1 || !role_is_accessor(method) ||
      !role_is_closeable(search->analysis, method->result))
    return false;
  for (const Object *part = call->receiver; part->source && !part->field; part = part->source) {
    const Class *class = part->source->class;
    if (class && class_is_subtype(class, method->result.class)) {
      run_give(search, state, part->source->term, out);
      return true;
    }
  }
  return false;
}

void run_unread_call(Search *search, const PathCall *call, PathState state, PathStateList *out) {
  if (call->method->return_points.count > 0)
    return;
  Role role = role_of(search->analysis, call->method);
  if (role.kind == ROLE_HALTS || block_run_call(search, call, state, out) ||
      cell_run_call(search, call, role.kind, state, out) ||
      run_guard(search, call, role, state, out) || run_way_back(search, call, role, state, out))
    return;
  hand_over_arguments(search, call, role, &state);
  forget_effects(search, call, &state);
  if (role.kind == ROLE_GIVES_HOLD)
    custody_release_hold(search, &state, role.resource, call->receiver, call->site);
  if (role.kind == ROLE_MOVES_HOLD)
    custody_doubt_holds(search, &state);
  if (role.kind == ROLE_TAKES_HOLD)
    take_hold(search, call, role, state, out);
  else
    return_from(search, call, role, state, out);
  throw_each(search, call, role, state, out);
}
