#include "prover/engine/call/behaviour.h"

#include "prover/analysis/field_set.h"

bool touches_cover(TouchList touches, Touch wanted) {
  LIST_EACH (touch, touches) {
    if (!touch.field || (wanted.field && field_is_among(wanted.field, touch.field) &&
                         (touch.parameter < 0 || touch.parameter == wanted.parameter)))
      return true;
  }
  return false;
}

bool touches_add(Arena *arena, TouchList *touches, Touch touch) {
  if (touches_cover(*touches, touch))
    return false;
  LIST_PUSH(arena, touches, touch);
  return true;
}

static bool join_touches(Arena *arena, TouchList *touches, TouchList more) {
  bool has_grown = false;
  LIST_EACH (touch, more)
    has_grown |= touches_add(arena, touches, touch);
  return has_grown;
}

static bool join_claim(bool *claim, bool is_upheld) {
  bool is_withdrawn = *claim && !is_upheld;
  *claim &= is_upheld;
  return is_withdrawn;
}

bool behaviour_join(Arena *arena, Behaviour *behaviour, const Behaviour *more) {
  bool has_changed = !flow_set_is_subset(more->thrown, behaviour->thrown);
  behaviour->thrown = flow_set_union(arena, behaviour->thrown, more->thrown);
  has_changed |= join_touches(arena, &behaviour->on_return, more->on_return);
  has_changed |= join_touches(arena, &behaviour->on_throw, more->on_throw);
  has_changed |= join_claim(&behaviour->never_returns, more->never_returns);
  has_changed |= join_claim(&behaviour->returns_non_null, more->returns_non_null);
  has_changed |= join_claim(&behaviour->returns_fresh, more->returns_fresh);
  has_changed |= more->has_precondition && !behaviour->has_precondition;
  behaviour->has_precondition |= more->has_precondition;
  assumptions_add_all(arena, &behaviour->assumes, more->assumes);
  return has_changed;
}

FlowSet behaviour_declared_or_unchecked(Arena *arena, const Program *program,
                                        const Method *method) {
  FlowSet thrown = flow_set_union(arena, flow_set_subtree(arena, program->runtime_exception),
                                  flow_set_subtree(arena, program->error));
  LIST_EACH (class, method->throws)
    thrown = flow_set_union(arena, thrown, flow_set_subtree(arena, class));
  return thrown;
}

TouchList touches_of_effects(Analysis *analysis, Arena *arena, const Effects *effects) {
  TouchList touches = {0};
  if (effects->writes_anything)
    touches_add(arena, &touches, (Touch){.field = NULL, .parameter = -1});
  if (effects->runs_unknown)
    touches_add(arena, &touches, (Touch){.field = &analysis->unnamed, .parameter = -1});
  FieldList fields = field_set_listed(analysis, arena, effects->writes);
  LIST_EACH (field, fields)
    touches_add(arena, &touches, (Touch){.field = field, .parameter = -1});
  join_touches(arena, &touches, effects->parameter_writes);
  return touches;
}

Behaviour behaviour_of_effects(Analysis *analysis, Arena *arena, const Method *method,
                               const Effects *effects) {
  const Program *program = analysis->program;
  TouchList touches = touches_of_effects(analysis, arena, effects);
  Behaviour behaviour = {
      .thrown = effects->throws_undeclared
                    ? flow_set_subtree(arena, program->throwable)
                    : behaviour_declared_or_unchecked(arena, program, method),
      .on_return = touches,
      .on_throw = LIST_COPY(arena, touches),
      .has_precondition = effects->has_unchecked_calls,
  };
  assumptions_add(arena, &behaviour.assumes,
                  (Assumption){.kind = ASSUMES_UNSEEN_WITHIN, .method = method});
  return behaviour;
}
