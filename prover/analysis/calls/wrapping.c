#include "prover/analysis/calls/wrapping.h"

#include "prover/analysis/calls/targets.h"

/* An object of the class `wrapped` may be inside one that is known as a `wrapper`. */
typedef struct Wrapping {
  const Class *wrapper;
  const Class *wrapped;
} Wrapping;

typedef LIST(Wrapping) WrappingList;

typedef struct Search {
  Analysis *analysis;
  const Method *method;
  WrappingList found;
} Search;

static void note_call(const Expr *expr, void *context) {
  Search *search = context;
  Analysis *analysis = search->analysis;
  if (expr->kind != EXPR_CALL || !method_is_unknown(analysis, expr->call.method))
    return;
  const Method *called = expr->call.method;
  const Class *wrapper = called->kind == METHOD_CONSTRUCTOR ? called->owner : called->result.class;
  if (!wrapper || (origin_is_source(called->origin) &&
                   !targets_of(analysis, search->method, expr)->runs_unseen))
    return;
  LIST_EACH (argument, expr->call.arguments) {
    if (!argument.variable || argument.variable->type.kind != TYPE_REFERENCE)
      continue;
    LIST_EACH (type, type_flow_of(analysis, search->method, argument.variable)->exact) {
      if (type.class && (origin_is_source(type.class->origin) || type.class->is_lambda))
        LIST_PUSH(analysis->arena, &search->found,
                  (Wrapping){.wrapper = wrapper, .wrapped = type.class});
    }
  }
}

static WrappingList all_wrappings(Analysis *analysis) {
  const void **known = analysis_memo(analysis, (MemoKey){.kind = ANALYSIS_WRAPPINGS});
  if (*known)
    return *(const WrappingList *)*known;
  Search search = {.analysis = analysis};
  LIST_EACH (class, analysis->program->classes) {
    LIST_EACH (method, class->methods) {
      search.method = method;
      if (!method_is_opaque(analysis, method))
        expr_walk(method->body, note_call, &search);
    }
  }
  *known = arena_copy(analysis->arena, &search.found, sizeof search.found);
  return search.found;
}

ClassList wrapping_classes_behind(Analysis *analysis, const Class *interface) {
  ClassList classes = {0};
  WrappingList wrappings = all_wrappings(analysis);
  LIST_EACH (wrapping, wrappings) {
    if (class_is_subtype(wrapping.wrapper, interface))
      LIST_PUSH(analysis->arena, &classes, wrapping.wrapped);
  }
  return classes;
}
