/* A suspect from the text of a method alone, for when the prover has none to offer. */
#include "core/calculus/expr.h"
#include "front/witness/bench.h"
#include "front/witness/oracle/oracle.h"
#include "prover/analysis/effects.h"

#include <string.h>

static const char HINT[] = "release it in a `finally` block, or with try-with-resources";

typedef struct Sighting {
  const Class *auto_closeable;
  Span first; /* where a resource is got, closed or locked; zeroed until one is seen */
} Sighting;

static bool handles_resource(const Expr *expr, const Class *auto_closeable) {
  if (expr->kind == EXPR_NEW)
    return class_is_subtype(expr->type.class, auto_closeable);
  if (expr->kind != EXPR_CALL)
    return false;
  const Method *callee = expr->call.method;
  if (callee->result.kind == TYPE_REFERENCE &&
      type_is_subtype(callee->result, type_of_class(auto_closeable)))
    return true;
  return strcmp(callee->name, "lock") == 0 ||
         (strcmp(callee->name, "close") == 0 && class_is_subtype(callee->owner, auto_closeable) &&
          expr->call.kind == CALL_VIRTUAL);
}

static void sight(const Expr *expr, void *context) {
  Sighting *sighting = context;
  if (!sighting->first.source && handles_resource(expr, sighting->auto_closeable))
    sighting->first = expr->span;
}

typedef struct Closing {
  Arena *arena;
  const Method *method;
  const Field **held; /* by slot: the field of `this` that the variable was last given */
  FindingList *suspects;
} Closing;

static void suspect_field(const Closing *closing, const Field *field, Span span) {
  LIST_EACH (known, *closing->suspects) {
    if (known.clue.field == field)
      return;
  }
  const char *message = arena_format(
      closing->arena, "an exception may leave `close()` with `%s` still open", field->name);
  LIST_PUSH(closing->arena, closing->suspects,
            (Finding){FINDING_LEAK, span, message, "this may be skipped", .hint = HINT,
                      .clue.field = field, .is_guess = true});
}

/* Suspects each field that is closed, by a call of its `close` or by a helper that is given it. */
static void sight_closing(const Expr *expr, void *context) {
  const Closing *closing = context;
  if (expr->kind == EXPR_ASSIGN) {
    const Expr *value = expr->assign.value;
    const Field **held = &closing->held[expr->assign.target->slot];
    if (value->kind == EXPR_READ && !value->field.field->is_static &&
        class_is_subtype(closing->method->owner, value->field.field->owner))
      *held = value->field.field;
    else if (value->kind == EXPR_FLOW && value->flow.value.variable)
      *held = closing->held[value->flow.value.variable->slot];
  }
  if (expr->kind != EXPR_CALL || !g_str_has_prefix(expr->call.method->name, "close"))
    return;
  LIST_EACH (argument, expr->call.arguments) {
    const Field *field = argument.variable ? closing->held[argument.variable->slot] : NULL;
    if (field && field->type.kind == TYPE_REFERENCE)
      suspect_field(closing, field, expr->span);
  }
}

/* A guess would repeat such a suspect. One about a field that stays open is another matter. */
static bool has_suspected_loss(FindingList suspects) {
  LIST_EACH (suspect, suspects) {
    if (suspect.kind == FINDING_LEAK && leak_sort(&suspect) != LEAK_OF_FIELD)
      return true;
  }
  return false;
}

/* Only a lock that is held after an exception counts, since the method may be meant to take it. */
void witness_suspect_leak(const WitnessFinder *finder, Arena *arena, const Method *method,
                          Result *result) {
  bool has_given_up = result->verdict == VERDICT_UNKNOWN && result->findings.count > 0;
  if (!has_given_up || method->contract || method->has_annotations)
    return;
  if (method->intrinsic == INTRINSIC_CLOSE)
    expr_walk(method->body, sight_closing,
              &(Closing){arena, method, ARENA_ARRAY(arena, const Field *, method->slot_count),
                         &result->suspects});
  Sighting sighting = {finder->program->auto_closeable};
  expr_walk(method->body, sight, &sighting);
  if (!sighting.first.source || has_suspected_loss(result->suspects))
    return;
  LIST_PUSH(arena, &result->suspects,
            (Finding){FINDING_LEAK, sighting.first, "a resource is not released on every way out",
                      .hint = HINT, .clue.exception = finder->program->throwable,
                      .is_guess = true});
}
