#include "front/witness/callers.h"

#include "core/calculus/expr.h"
#include "prover/analysis/analysis.h"

#include <string.h>

enum { LONGEST_CHAIN = 5 };

typedef struct CallSearch {
  const Method *callee;
  bool is_found;
} CallSearch;

static void note_call(const Expr *expr, void *context) {
  CallSearch *search = context;
  const Method *callee = search->callee;
  if (expr->kind == EXPR_CALL)
    search->is_found |=
        expr->call.method == callee || method_list_has(callee->overridden, expr->call.method);
  if (expr->kind == EXPR_NEW && expr->type.class == callee->owner)
    search->is_found |= callee->kind == METHOD_ORDINARY && callee->overridden.count > 0 &&
                        strchr(callee->owner->binary_name, '$');
}

static bool is_listed(CallerList callers, const Method *method) {
  LIST_EACH (caller, callers) {
    if (caller.method == method)
      return true;
  }
  return false;
}

CallerList callers_of(Arena *arena, const Program *program, const Method *callee) {
  MethodList neighbours = {0};
  LIST_EACH (class, program->classes) {
    if (class->name_span.source == callee->name_span.source)
      LIST_APPEND(arena, &neighbours, class->methods);
  }
  CallerList callers = {0};
  LIST_PUSH(arena, &callers, (Caller){callee});
  LIST_EACH (reached, callers) {
    for (uint32_t index = 0; reached.distance < LONGEST_CHAIN && index < neighbours.count;
         index++) {
      const Method *neighbour = neighbours.items[index];
      CallSearch search = {reached.method};
      if (neighbour->body && !is_listed(callers, neighbour))
        expr_walk(neighbour->body, note_call, &search);
      if (search.is_found)
        LIST_PUSH(arena, &callers, (Caller){neighbour, reached.distance + 1});
    }
  }
  return (CallerList){callers.items + 1, callers.count - 1};
}
