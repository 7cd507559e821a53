#include "prover/fault/cell.h"

#include "prover/term/term_operator.h"

bool cell_is_stand_in(const Field *field) {
  return !field->owner;
}

static Type content_type(Search *search, const Method *method) {
  const char *class = method->owner->simple_name;
  if (g_str_equal(class, "AtomicBoolean"))
    return type_plain(TYPE_BOOLEAN);
  if (g_str_has_prefix(class, "Atomic"))
    return type_plain(g_str_equal(class, "AtomicLong") ? TYPE_LONG : TYPE_INT);
  return type_of_class(search->program->object);
}

static const Field *stand_in(Search *search, Type type) {
  Field *field = &search->cells[type.kind];
  field->type = type;
  field->name = "value";
  return field;
}

/* What the call leaves in the cell, or NULL if it only reads. */
static const Term *new_content(Search *search, const PathCall *call, RoleKind role, Type type,
                               const Term *old) {
  const Term *last = call->arguments.count > 1 ? LIST_LAST(call->arguments) : NULL;
  if (role == ROLE_INCREMENTS || role == ROLE_DECREMENTS)
    return term_operate(search->terms, role == ROLE_INCREMENTS ? OP_ADD : OP_SUBTRACT,
                        ARITHMETIC_WRAPPING, type.kind, type.kind, old,
                        last ? last : term_integer(search->terms, 1));
  if (role == ROLE_CLEARS)
    return term_null(search->terms);
  return role == ROLE_SETS ? last : NULL;
}

bool cell_run_call(Search *search, const PathCall *call, RoleKind role, PathState state,
                   PathStateList *out) {
  if (role < ROLE_INCREMENTS || call->receiver->is_new)
    return false;
  const Method *method = call->method;
  Type type = content_type(search, method);
  const Field *field = stand_in(search, type);
  const Term *old = path_state_read(search, state, call->receiver, field);
  const Term *new = new_content(search, call, role, type, old);
  const Term *result = g_str_has_prefix(method->name, "get") ? old : new;
  if (g_str_equal(method->name, "compareAndSet")) {
    const Term *is_expected = term_equal(search->terms, old, call->arguments.items[1]);
    PathState refused = state;
    if (path_state_assume(search, &refused, term_not(search->terms, is_expected)))
      run_give(search, refused, term_boolean(search->terms, false), out);
    if (!path_state_assume(search, &state, is_expected))
      return true;
    result = term_boolean(search->terms, true);
  }
  if (new)
    path_state_write(search, &state,
                     (Event){.kind = EVENT_WRITE,
                             .object = call->receiver,
                             .key = field,
                             .value = new,
                             .is_cell = true,
                             .is_in_handler = call->caller->is_in_handler,
                             .is_in_callee = call->caller->caller != NULL,
                             .site = call->site});
  run_give(search, state, method->result.kind == TYPE_VOID ? NULL : result, out);
  return true;
}
