/* A suspect from the text of a method alone, for when the prover has none to offer. */
#include "core/calculus/expr.h"
#include "front/witness/bench.h"

#include <string.h>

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

/* Only a lock that is held after an exception counts, since the method may be meant to take it. */
void witness_suspect_leak(const WitnessFinder *finder, Arena *arena, const Method *method,
                          Result *result) {
  bool has_given_up = result->verdict == VERDICT_UNKNOWN && result->findings.count > 0;
  if (!has_given_up || result->suspects.count > 0 || method->contract || method->has_annotations)
    return;
  Sighting sighting = {finder->program->auto_closeable};
  expr_walk(method->body, sight, &sighting);
  if (!sighting.first.source)
    return;
  LIST_PUSH(arena, &result->suspects,
            (Finding){FINDING_LEAK, sighting.first, "a resource is not released on every way out",
                      .hint = "release it in a `finally` block, or with try-with-resources",
                      .clue.exception = finder->program->throwable});
}
