#include "core/machine/null_message.h"

#include <string.h>

/* The JVM follows a chain of accesses this far back. */
enum { LONGEST_PATH = 5 };

typedef struct Reader {
  Arena *arena;
  const Routine *routine;
} Reader;

/* NULL for a jump, and past the end. */
static const Expr *evaluated_at(Reader reader, uint32_t at) {
  if (at >= reader.routine->code.count)
    return NULL;
  const Instruction *instruction = &reader.routine->code.items[at];
  return instruction->kind == INSTRUCTION_EVALUATE ? instruction->expr : NULL;
}

static const char *type_text(Arena *arena, Type type) {
  if (type.dimensions > 0)
    return arena_format(arena, "%s[]", type_text(arena, type_element(type)));
  if (!type.class)
    return type_kind_name(type.kind);
  bool is_abridged = !type.class->superclass || strcmp(type.class->name, "java.lang.String") == 0;
  return is_abridged ? type.class->simple_name : type.class->binary_name;
}

/* A class file names a method by the static type of its receiver, unless Object declares it. */
static const char *callee_text(Arena *arena, const Expr *call) {
  const Method *method = call->call.method;
  const Variable *receiver = method->is_static ? NULL : call->call.arguments.items[0].variable;
  Type owner =
      receiver && method->owner->superclass ? receiver->type : type_of_class(method->owner);
  const char *parameters = "";
  for (uint32_t index = !method->is_static; index < method->parameters.count; index++)
    parameters = arena_format(arena, "%s%s%s", parameters, parameters[0] ? ", " : "",
                              type_text(arena, method->parameters.items[index]->type));
  return arena_format(arena, "%s.%s(%s)", type_text(arena, owner), method->name, parameters);
}

/* The expression that gave a temporary its value, through any copies; `*at` moves back to it.
 * NULL if `*operand` is, or turns out to be, a constant or a variable of the source. */
static const Expr *origin_of(Reader reader, Operand *operand, uint32_t *at) {
  while (operand->variable && !operand->variable->name && *at > 0) {
    const Expr *expr = evaluated_at(reader, --*at);
    if (!expr || reader.routine->code.items[*at].result != operand->variable->slot)
      continue;
    if (expr->kind != EXPR_FLOW)
      return expr;
    *operand = expr->flow.value;
  }
  return NULL;
}

/* `a.next.items[i]` for the value of `operand` before instruction `at`, or NULL. */
static const char *path_of(Reader reader, Operand operand, uint32_t at, int depth) {
  Arena *arena = reader.arena;
  if (depth >= LONGEST_PATH)
    return NULL;
  const Expr *origin = origin_of(reader, &operand, &at);
  if (!origin)
    return operand.variable ? operand.variable->name : constant_to_source(arena, operand.constant);
  if (origin->kind == EXPR_CALL)
    return callee_text(arena, origin);
  if (origin->kind == EXPR_LOAD) {
    const char *array = path_of(reader, origin->element.array, at, depth + 1);
    const char *index = path_of(reader, origin->element.index, at, depth);
    return arena_format(arena, "%s[%s]", array ? array : "...", index ? index : "...");
  }
  if (origin->kind != EXPR_READ)
    return NULL;
  const Field *field = origin->field.field;
  const char *holder = field->is_static ? field->owner->binary_name
                                        : path_of(reader, origin->field.object, at, depth + 1);
  return holder ? arena_format(arena, "%s.%s", holder, field->name) : field->name;
}

static const char *element_action(Arena *arena, const Expr *access) {
  TypeKind kind = type_element(access->element.array_type).kind;
  const char *name = kind == TYPE_REFERENCE                      ? "object"
                     : kind == TYPE_BYTE || kind == TYPE_BOOLEAN ? "byte/boolean"
                                                                 : type_kind_name(kind);
  return arena_format(arena, "%s %s array", access->kind == EXPR_LOAD ? "load from" : "store to",
                      name);
}

/* The length at `at` is read either for its own sake, or for the bounds check of an element. */
static const char *array_action(Reader reader, uint32_t at) {
  uint32_t length = reader.routine->code.items[at].result;
  bool is_checked = false;
  for (at++; at < reader.routine->code.count; at++) {
    const Expr *expr = evaluated_at(reader, at);
    if (expr && expr->kind == EXPR_FAULT && expr->fault.kind == FAULT_ARRAY_INDEX)
      is_checked |= LIST_LAST(expr->fault.details).variable->slot == length;
    if (expr && (expr->kind == EXPR_LOAD || expr->kind == EXPR_STORE))
      return is_checked ? element_action(reader.arena, expr) : "read the array length";
  }
  return "read the array length";
}

/* What instruction `at` does with `subject`, or NULL if that is no access. */
static const char *action_of(Reader reader, uint32_t at, const Variable *subject) {
  const Expr *expr = evaluated_at(reader, at);
  switch (expr ? expr->kind : EXPR_IF) {
  case EXPR_READ:
  case EXPR_WRITE:
    if (expr->field.object.variable != subject)
      return NULL;
    return arena_format(reader.arena, "%s field \"%s\"",
                        expr->kind == EXPR_READ ? "read" : "assign", expr->field.field->name);
  case EXPR_CALL:
    if (expr->call.method->is_static || expr->call.arguments.items[0].variable != subject)
      return NULL;
    return arena_format(reader.arena, "invoke \"%s\"", callee_text(reader.arena, expr));
  case EXPR_LENGTH:
    return array_action(reader, at);
  case EXPR_THROW:
    return "throw exception";
  case EXPR_MONITOR_ENTER:
    return "enter synchronized block";
  default: /* no access */
    return NULL;
  }
}

/* A null check is `t := v == null; if t then fault`, and the access comes next. */
const char *null_message(Arena *arena, const Routine *routine, uint32_t at) {
  Reader reader = {arena, routine};
  const Expr *test = at >= 2 ? evaluated_at(reader, at - 2) : NULL;
  if (!test || test->kind != EXPR_OPERATION || !test->operation.left.variable)
    return NULL;
  Operand subject = test->operation.left;
  const char *action = action_of(reader, at + 1, subject.variable);
  if (!action)
    return NULL;
  const char *path = path_of(reader, subject, at, 0);
  if (!path)
    return arena_format(arena, "Cannot %s", action);
  const Expr *origin = origin_of(reader, &subject, &at);
  return arena_format(arena, "Cannot %s because %s\"%s\" is null", action,
                      origin && origin->kind == EXPR_CALL ? "the return value of " : "", path);
}
