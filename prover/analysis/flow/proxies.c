#include "prover/analysis/flow/proxies.h"

#include "prover/analysis/analysis.h"

#include <glib.h>

typedef struct Definition {
  const Variable *variable;
  const Expr *value;
  uint32_t count;
} Definition;

static void note_definition(const Expr *expr, void *context) {
  Definition *definition = context;
  if (expr->kind == EXPR_ASSIGN && expr->assign.target == definition->variable) {
    definition->value = expr->assign.value;
    definition->count++;
  }
}

/* The value of `operand` if that is a temporary with one assignment, of this kind. Else NULL. */
static const Expr *value_of(const Method *method, Operand operand, ExprKind kind) {
  Definition definition = {.variable = operand.variable};
  if (operand.variable && operand.variable->role == VARIABLE_TEMPORARY)
    expr_walk(method->body, note_definition, &definition);
  return definition.count == 1 && definition.value->kind == kind ? definition.value : NULL;
}

typedef struct Filling {
  Arena *arena;
  Proxies *proxies;
  const Method *method;
  const Variable *array;
} Filling;

/* Through a copy, other code could change the array before the call. */
static bool is_copy_of(const Expr *expr, const Variable *array) {
  return (expr->kind == EXPR_FLOW && expr->flow.value.variable == array) ||
         (expr->kind == EXPR_WRITE && expr->field.value.variable == array) ||
         (expr->kind == EXPR_STORE && expr->element.value.variable == array);
}

static void note_element(const Expr *expr, void *context) {
  const Filling *filling = context;
  filling->proxies->may_be_any |= is_copy_of(expr, filling->array);
  if (expr->kind != EXPR_STORE || expr->element.array.variable != filling->array)
    return;
  const Expr *literal = value_of(filling->method, expr->element.value, EXPR_CLASS_LITERAL);
  if (literal && literal->test.type.class)
    LIST_PUSH(filling->arena, &filling->proxies->named, literal->test.type.class);
  else
    filling->proxies->may_be_any = true;
}

static void add_listed(Arena *arena, Proxies *proxies, const Method *method, Operand interfaces) {
  Filling filling = {
      .arena = arena, .proxies = proxies, .method = method, .array = interfaces.variable};
  if (value_of(method, interfaces, EXPR_NEW_ARRAY))
    expr_walk(method->body, note_element, &filling);
  else
    proxies->may_be_any = true;
}

static bool is_factory(const Method *method) {
  return g_str_equal(method->owner->name, "java.lang.reflect.Proxy") &&
         (g_str_equal(method->name, "newProxyInstance") ||
          g_str_equal(method->name, "getProxyClass"));
}

static bool may_return_proxy(const Method *method) {
  const Class *result = method->result.class;
  bool is_on_class_path = method->origin == ORIGIN_CLASS_FILE && !class_is_platform(method->owner);
  return result && (result->is_interface || !result->superclass) &&
         (is_on_class_path || g_str_equal(method->name, "asInterfaceInstance"));
}

void proxies_add(Arena *arena, Proxies *proxies, const Method *method, const Expr *call) {
  if (is_factory(call->call.method)) {
    add_listed(arena, proxies, method, call->call.arguments.items[1]);
  } else if (may_return_proxy(call->call.method)) {
    proxies->may_take_literals = true;
    LIST_EACH (argument, call->call.arguments) {
      if (argument.variable && argument.variable->type.class)
        LIST_PUSH(arena, &proxies->named, argument.variable->type.class);
    }
  }
}

void proxies_add_literals(Arena *arena, Proxies *proxies, ClassList literals) {
  LIST_EACH (class, literals) {
    if (proxies->may_take_literals && class->is_interface)
      LIST_PUSH(arena, &proxies->named, class);
  }
}

bool proxies_may_implement(const Proxies *proxies, const Class *class) {
  if (!class->is_interface || class->is_sealed)
    return false;
  bool may = proxies->may_be_any;
  LIST_EACH (named, proxies->named)
    may = may || class_is_subtype(named, class);
  return may;
}
