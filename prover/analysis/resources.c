#include "prover/analysis/resources.h"

#include "prover/analysis/specification.h"

bool resources_is_type(const Analysis *analysis, Type type) {
  return type.dimensions == 0 && type.class && !type.class->needs_no_closing &&
         class_is_subtype(type.class, analysis->program->auto_closeable);
}

bool resources_is_hidden_by(const Analysis *analysis, const Expr *call) {
  const Method *callee = call->call.method;
  bool is_factory = origin_is_source(callee->origin) ||
                    g_str_equal(callee->owner->package, "java.util.function") ||
                    g_str_equal(callee->owner->name, "java.util.concurrent.Callable");
  return is_factory && !callee->body && !resources_is_type(analysis, callee->result) &&
         resources_is_type(analysis, call->call.source_type);
}

static bool assigns_count(Analysis *analysis, const Method *callee) {
  LIST_EACH (promise, specification_of(analysis, callee)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind == LOCATION_FIELD && location.field->is_counted)
        return true;
    }
  }
  return false;
}

static ResourceUse use_of_call(Analysis *analysis, const Expr *call) {
  const Method *callee = call->call.method;
  if (resources_is_type(analysis, callee->result) || resources_is_hidden_by(analysis, call) ||
      method_list_has(analysis->options.acquirers, callee) || assigns_count(analysis, callee))
    return RESOURCE_USE_ACQUIRES;
  if (callee->intrinsic == INTRINSIC_CLOSE || method_list_has(analysis->options.releasers, callee))
    return RESOURCE_USE_RELEASES;
  return RESOURCE_USE_NONE;
}

ResourceUse resources_use_of(Analysis *analysis, [[maybe_unused]] const Method *method,
                             const Expr *expr) {
  if (expr->kind == EXPR_CALL)
    return use_of_call(analysis, expr);
  bool acquires = (expr->kind == EXPR_NEW && resources_is_type(analysis, expr->type)) ||
                  (expr->kind == EXPR_WRITE && expr->field.field->is_counted);
  return acquires ? RESOURCE_USE_ACQUIRES : RESOURCE_USE_NONE;
}
