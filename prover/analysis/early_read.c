#include "prover/analysis/early_read.h"

#include "prover/analysis/effects.h"
#include "prover/analysis/publication.h"

/* A walk over one constructor, in the order of its code. */
typedef struct Walk {
  Analysis *analysis;
  const Method *constructor;
  const Field *field;
  bool is_out; /* other code may have got hold of `this` */
  bool is_read;
  bool is_set;
} Walk;

static bool is_this(const Walk *walk, Operand operand) {
  return operand.variable == walk->constructor->parameters.items[0];
}

static bool lets_this_out(const Walk *walk, const Expr *expr) {
  if (expr->kind == EXPR_CALL && expr->call.method->owner != walk->analysis->program->object) {
    LIST_EACH (argument, expr->call.arguments) {
      if (is_this(walk, argument))
        return true;
    }
  }
  return (expr->kind == EXPR_FLOW && is_this(walk, expr->flow.value)) ||
         (expr->kind == EXPR_WRITE && is_this(walk, expr->field.value)) ||
         (expr->kind == EXPR_STORE && is_this(walk, expr->element.value));
}

static bool call_may_read(const Walk *walk, const Expr *call) {
  Analysis *analysis = walk->analysis;
  CallbackUseList uses = callbacks_of_all(analysis, analysis->arena, walk->constructor, call);
  LIST_EACH (use, uses) {
    if (effects_may_read(effects_of_callbacks(analysis, use.set), walk->field))
      return true;
  }
  const Targets *targets = targets_of(analysis, walk->constructor, call);
  return effects_may_read(effects_of_targets(analysis, targets), walk->field);
}

static void visit(const Expr *expr, void *context) {
  Walk *walk = context;
  walk->is_set |= expr->kind == EXPR_WRITE && expr->field.field == walk->field;
  if (walk->is_set || walk->is_read)
    return;
  walk->is_out |= lets_this_out(walk, expr);
  if (walk->is_out && expr->kind == EXPR_CALL) {
    ledger_note(walk->analysis->ledger, DEPENDS_ON_CALLS, walk->constructor);
    walk->is_read = call_may_read(walk, expr);
  }
}

/* A constructor that does not set the field leaves all that to another, by `this(…)`. */
static bool is_read_early(Analysis *analysis, const Field *field) {
  ledger_note(analysis->ledger, DEPENDS_ON_METHODS, field->owner);
  LIST_EACH (method, field->owner->methods) {
    if (method->kind != METHOD_CONSTRUCTOR)
      continue;
    ledger_note(analysis->ledger, DEPENDS_ON_BODY, method);
    Walk walk = {.analysis = analysis, .constructor = method, .field = field};
    expr_walk(method->body, visit, &walk);
    if (walk.is_set && (walk.is_read || publication_precedes(analysis, method, field)))
      return true;
  }
  return false;
}

bool early_read_is_excluded(Analysis *analysis, const Field *field) {
  if (!field->initial_type || field->is_static || field->owner->origin != ORIGIN_GIVEN)
    return field->initial_type != NULL;
  const void **known = analysis_memo(analysis, (MemoKey){ANALYSIS_EARLY_READ, {field}});
  if (!*known) {
    bool *is_excluded = ARENA_NEW(analysis->arena, bool);
    ledger_open(analysis->ledger, DEPENDS_ON_RECORD, is_excluded);
    *is_excluded = !is_read_early(analysis, field);
    ledger_close(analysis->ledger);
    *known = is_excluded;
  }
  ledger_note(analysis->ledger, DEPENDS_ON_RECORD, *known);
  return *(const bool *)*known;
}
