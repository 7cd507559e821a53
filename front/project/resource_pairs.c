#include "front/project/resource_pairs.h"

static bool is_or_overrides(Selection *selection, const Method *method) {
  bool is_accepted = selection_accepts_method(selection, method);
  LIST_EACH (overridden, method->overridden)
    is_accepted |= selection_accepts_method(selection, overridden);
  return is_accepted;
}

static MethodList methods_of(Arena *arena, const Program *program, Selection *selection) {
  MethodList methods = {0};
  LIST_EACH (class, program->classes) {
    LIST_EACH (method, class->methods)
      if (method->kind == METHOD_ORDINARY && is_or_overrides(selection, method))
        LIST_PUSH(arena, &methods, method);
  }
  return methods;
}

ResourcePairs resource_pairs_find(Diagnostics *diagnostics, const Program *program,
                                  Selection *acquirers, Selection *releasers, bool is_whole) {
  if (!acquirers)
    return (ResourcePairs){0};
  ResourcePairs pairs = {methods_of(diagnostics->arena, program, acquirers),
                         methods_of(diagnostics->arena, program, releasers)};
  LIST_EACH (method, pairs.acquirers)
    if (method->result.kind != TYPE_REFERENCE)
      diagnostic_error(diagnostics, method->name_span,
                       "`%s.%s` is named by `acquire`, but returns no object", method->owner->name,
                       method->signature)
          ->hint = "to count holds, give the class a `counted` ghost field, as `Lock` has";
  if (is_whole) {
    selection_report(acquirers, diagnostics);
    selection_report(releasers, diagnostics);
  }
  return pairs;
}
