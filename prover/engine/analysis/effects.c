#include "prover/engine/analysis/effects.h"

#include "core/calculus/expr.h"
#include "prover/engine/analysis/dispatch.h"
#include "prover/engine/contract/specification.h"

#include <string.h>

typedef struct Survey {
  Verifier *verifier;
  const Method *start;
  Effects *effects;
  GHashTable *seen;
} Survey;

bool effects_is_resource(const Verifier *verifier, Type type) {
  return type.dimensions == 0 && type.class && !type.class->needs_no_closing &&
         class_is_subtype(type.class, verifier->program->auto_closeable);
}

bool effects_is_close(const Method *method) {
  return !method->is_static && method->kind == METHOD_ORDINARY && method->parameters.count == 1 &&
         strcmp(method->name, "close") == 0;
}

static void note_reached(Survey *survey, const Method *method) {
  if (g_hash_table_add(survey->seen, (void *)method))
    LIST_PUSH(survey->verifier->arena, &survey->effects->reached, method);
}

static void note_write(Survey *survey, const Field *field) {
  field_list_add(survey->verifier->arena, &survey->effects->writes, field);
  survey->effects->touches_resources |= field->is_counted;
}

static void note_read(Survey *survey, const Field *field) {
  field_list_add(survey->verifier->arena, &survey->effects->reads, field);
}

static void note_call(Survey *survey, const Expr *expr) {
  const Method *callee = expr->call.method;
  note_reached(survey, callee);
  survey->effects->touches_resources |= effects_is_close(callee);
  if (expr->call.kind != CALL_VIRTUAL)
    return;
  TargetList targets = dispatch_overrides(survey->verifier, callee, callee->owner);
  LIST_EACH (target, targets) {
    if (target.method->origin != ORIGIN_LIBRARY || !callee->contract)
      note_reached(survey, target.method);
  }
}

static void note_new(Survey *survey, Type type) {
  Type throwable = type_of_class(survey->verifier->program->throwable);
  bool is_only_thrown =
      type_is_subtype(type, throwable) && !type_is_subtype(type, survey->start->result);
  survey->effects->allocates |= !is_only_thrown;
  survey->effects->touches_resources |= effects_is_resource(survey->verifier, type);
}

static bool takes_exceptions(const FlowPattern *pattern) {
  LIST_EACH (flow, pattern->included) {
    if (flow.kind == FLOW_EXCEPTION)
      return true;
  }
  return pattern->is_any;
}

static void note_expr(const Expr *expr, void *context) {
  Survey *survey = context;
  Effects *effects = survey->effects;
  switch (expr->kind) {
  case EXPR_READ:
    note_read(survey, expr->field.field);
    break;
  case EXPR_WRITE:
    note_write(survey, expr->field.field);
    break;
  case EXPR_LOAD:
    note_read(survey, verifier_elements(survey->verifier, expr->element.array_type));
    break;
  case EXPR_STORE:
    note_write(survey, verifier_elements(survey->verifier, expr->element.array_type));
    break;
  case EXPR_NEW:
  case EXPR_NEW_ARRAY:
  case EXPR_CONCATENATE:
    note_new(survey, expr->type);
    break;
  case EXPR_CALL:
    note_call(survey, expr);
    break;
  case EXPR_LOOP:
    effects->loops = true;
    effects->may_diverge |= !expr->loop.contract || expr->loop.contract->decreases.count == 0;
    break;
  case EXPR_TRY:
    LIST_EACH (handler, expr->attempt.handlers)
      effects->catches |= takes_exceptions(&handler.pattern);
    break;
  case EXPR_FORMULA:
    effects->reads_anything = true;
    break;
  default: /* the other kinds have no effect of their own */
    break;
  }
}

static void note_assignable(Survey *survey, const LocationSet *assignable) {
  survey->effects->writes_anything |= !assignable->is_given;
  LIST_EACH (location, assignable->locations) {
    if (location.kind == LOCATION_FIELD)
      note_write(survey, location.field);
    else if (location.kind == LOCATION_ELEMENTS)
      note_write(survey, verifier_elements(survey->verifier, location.object->type));
    else
      survey->effects->writes_anything = true;
  }
}

/* Are all values of `type` fixed once they are made? */
static bool is_immutable(Type type) {
  static const char *const NAMES[] = {
      "java.lang.Boolean",
      "java.lang.Byte",
      "java.lang.Character",
      "java.lang.Class",
      "java.lang.Double",
      "java.lang.Float",
      "java.lang.Integer",
      "java.lang.Long",
      "java.lang.Short",
      "java.lang.String",
      NULL,
  };
  return type.kind != TYPE_REFERENCE ||
         (type.dimensions == 0 && g_strv_contains(NAMES, type.class->name));
}

/* A pure method of the library looks only at what its arguments lead to. */
static bool reads_nothing(const Method *method) {
  if (method->origin != ORIGIN_LIBRARY || !method->is_pure)
    return false;
  LIST_EACH (parameter, method->parameters) {
    if (!is_immutable(parameter->type))
      return false;
  }
  return true;
}

static void note_unseen_body(Survey *survey, const Method *method) {
  Effects *effects = survey->effects;
  const Specification *specification = specification_of(survey->verifier, method);
  bool makes_exception = method->kind == METHOD_CONSTRUCTOR &&
                         class_is_subtype(method->owner, survey->verifier->program->throwable);
  effects->reads_anything |= !reads_nothing(method) && !makes_exception;
  effects->allocates |= !method->is_strictly_pure && !makes_exception;
  effects->touches_resources |= effects_is_resource(survey->verifier, method->result);
  if (!specification->has_contract) {
    effects->writes_anything = true;
    effects->may_diverge = true;
    effects->touches_resources |= method->unsupported != NULL;
    return;
  }
  LIST_EACH (promise, specification->promises) {
    effects->may_diverge |= promise_may_diverge(promise);
    if (!specification->is_pure)
      note_assignable(survey, &promise->written->assignable);
  }
}

static void note_method(Survey *survey, const Method *method) {
  bool is_described =
      method->origin == ORIGIN_LIBRARY && specification_of(survey->verifier, method)->has_contract;
  if (method->body && !is_described)
    expr_walk(method->body, note_expr, survey);
  else
    note_unseen_body(survey, method);
}

const Effects *effects_of(Verifier *verifier, const Method *method) {
  Effects *effects = g_hash_table_lookup(verifier->effects, method);
  if (effects)
    return effects;
  effects = ARENA_NEW(verifier->arena, Effects);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Survey survey = {verifier, method, effects, seen};
  note_method(&survey, method);
  TargetList targets = dispatch_overrides(verifier, method, method->owner);
  LIST_EACH (target, targets)
    note_method(&survey, target.method);
  LIST_EACH (callee, effects->reached)
    note_method(&survey, callee);
  g_hash_table_insert(verifier->effects, (void *)method, effects);
  return effects;
}

bool effects_reach(Verifier *verifier, const Method *caller, const Method *callee) {
  LIST_EACH (reached, effects_of(verifier, caller)->reached) {
    if (reached == callee)
      return true;
  }
  return false;
}

static bool recursion_ends(Verifier *verifier, const Method *method) {
  if (!method->body || !effects_reach(verifier, method, method))
    return true;
  LIST_EACH (promise, specification_of(verifier, method)->promises) {
    if (promise->written->decreases.count == 0)
      return false;
  }
  return true;
}

bool effects_terminate(Verifier *verifier, const Method *method) {
  const Effects *effects = effects_of(verifier, method);
  if (effects->may_diverge || !recursion_ends(verifier, method))
    return false;
  LIST_EACH (callee, effects->reached) {
    if (!recursion_ends(verifier, callee))
      return false;
  }
  return true;
}
