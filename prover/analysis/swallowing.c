#include "prover/analysis/swallowing.h"

#include "core/calculus/expr.h"
#include "prover/analysis/dispatch.h"
#include "prover/analysis/effects.h"

typedef struct Search {
  Analysis *analysis;
  const Class *class;
  GHashTable *seen; /* methods */
  bool is_found;
} Search;

static bool may_assign(const Search *search, const Method *method) {
  const Effects *effects = effects_of(search->analysis, method);
  LIST_EACH (field, search->class->fields) {
    if (!field->is_static && effects_may_write(effects, field))
      return true;
  }
  return effects->writes_anything;
}

static void note_jump(const Expr *expr, void *context) {
  *(bool *)context |= expr->kind == EXPR_FLOW && expr->flow.flow.kind != FLOW_NORMAL;
}

/* A `finally` block passes the exception on, unless it jumps. */
static bool may_end_exception(Handler handler) {
  if (handler.is_finally) {
    bool has_jump = false;
    expr_walk(handler.body, note_jump, &has_jump);
    return has_jump;
  }
  LIST_EACH (flow, handler.pattern.included) {
    if (flow.kind == FLOW_EXCEPTION)
      return true;
  }
  return handler.pattern.is_any;
}

static void visit_guarded(const Expr *expr, void *context) {
  Search *search = context;
  search->is_found |= expr->kind == EXPR_CALL && may_assign(search, expr->call.method);
}

static void visit_method(Search *search, const Method *method);

static void visit_expr(const Expr *expr, void *context) {
  if (expr->kind == EXPR_CALL)
    visit_method(context, expr->call.method);
  if (expr->kind != EXPR_TRY)
    return;
  LIST_EACH (handler, expr->attempt.handlers) {
    if (may_end_exception(handler))
      expr_walk(expr->attempt.body, visit_guarded, context);
  }
}

static void visit_method(Search *search, const Method *method) {
  if (search->is_found || !g_hash_table_add(search->seen, (void *)method) ||
      !may_assign(search, method))
    return;
  ledger_note(search->analysis->ledger, DEPENDS_ON_BODY, method);
  expr_walk(method->body, visit_expr, search);
  TargetList targets = dispatch_overrides(search->analysis, method, method->owner);
  LIST_EACH (target, targets)
    visit_method(search, target.method);
}

Swallowing swallowing_of(Analysis *analysis, const Method *method, const Class *class) {
  if (effects_of(analysis, method)->writes_anything)
    return SWALLOWING_UNKNOWN;
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  Search search = {analysis, class, seen};
  visit_method(&search, method);
  return search.is_found ? SWALLOWING_SEEN : SWALLOWING_NONE;
}
