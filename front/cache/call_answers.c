#include "front/cache/call_answers.h"

#include "prover/analysis/calls/callbacks.h"
#include "prover/analysis/calls/overrides.h"
#include "prover/analysis/field_set.h"
#include "prover/analysis/invariant_alias.h"
#include "prover/analysis/null_stream.h"
#include "prover/analysis/specification.h"

static void add_method(Encoder *encoder, const Method *method) {
  ENCODE(encoder, stable_name_of_method(encoder->names, method),
         specification_has_precondition(encoder->analysis, method),
         method_is_opaque(encoder->analysis, method));
}

/* Effects */

static void add_field_set(Encoder *encoder, NumberSet fields) {
  NumberSet listed = {.listed = fields.listed};
  encode_fields(encoder, field_set_listed(encoder->analysis, encoder->encodings->arena, listed));
  builder_add_group(&encoder->builder, fields.group);
}

static void add_methods_numbered(Encoder *encoder, NumberList numbers) {
  ENCODE(encoder, numbers.count);
  LIST_EACH (number, numbers)
    add_method(encoder, encoder->analysis->methods[number]);
}

static void add_method_group(Encoder *encoder, const void *group) {
  add_methods_numbered(encoder, number_group_members(encoder->encodings->arena, group));
}

void encode_method_set(Encoder *encoder, NumberSet methods) {
  add_methods_numbered(encoder, methods.listed);
  if (methods.group)
    encode_shared(encoder, methods.group, add_method_group);
}

static void add_effects(Encoder *encoder, const void *shared) {
  const Effects *effects = shared;
  add_field_set(encoder, effects->reads);
  add_field_set(encoder, effects->writes);
  ENCODE(encoder, effects->parameter_writes.count);
  LIST_EACH (touch, effects->parameter_writes) {
    encode_field(encoder, touch.field);
    ENCODE(encoder, touch.parameter);
  }
  encode_method_set(encoder, effects->acquirers);
  encode_method_set(encoder, effects->initialisers);
  ENCODE(encoder, effects->listed_reads.count, effects->reads_anything, effects->writes_anything,
         effects->runs_unknown, effects->has_untranslated, effects->allocates,
         effects->makes_exceptions, effects->has_obligations, effects->has_unchecked_calls,
         effects->has_precondition, effects->relies_on_invariants, effects->touches_resources,
         effects->may_diverge, effects->throws_undeclared, effects->is_nondeterministic,
         effects->makes_identities, effects->hashes_identities, effects->uses_old_exceptions);
}

void encode_effects(Encoder *encoder, const Effects *effects) {
  encode_shared(encoder, effects, add_effects);
}

/* Targets and callbacks */

void encode_target_list(Encoder *encoder, TargetList targets) {
  ENCODE(encoder, targets.count);
  LIST_EACH (target, targets) {
    add_method(encoder, target.method);
    encode_flows(encoder, target.classes);
  }
}

static void add_targets(Encoder *encoder, const void *shared) {
  const Targets *targets = shared;
  add_method(encoder, targets->called);
  ENCODE(encoder, targets->opaque.count, targets->runs_called, targets->runs_unseen,
         targets->may_be_overridden);
  encode_target_list(encoder, targets->overrides);
  encode_effects(encoder, effects_of_targets(encoder->analysis, targets));
}

void encode_targets(Encoder *encoder, const Targets *targets) {
  encode_shared(encoder, targets, add_targets);
}

static void add_callbacks(Encoder *encoder, const void *shared) {
  const CallbackSet *set = shared;
  ENCODE(encoder, set->methods.count);
  LIST_EACH (method, set->methods)
    add_method(encoder, method);
  encode_flows(encoder, set->hooked);
  encode_effects(encoder, effects_of_callbacks(encoder->analysis, set));
  if (set->unhooked != set)
    encode_shared(encoder, set->unhooked, add_callbacks);
  if (set->undelegated != set)
    encode_shared(encoder, set->undelegated, add_callbacks);
}

void encode_overrides(Encoder *encoder, const Class *class) {
  MethodList methods = overrides_of(encoder->analysis, class);
  LIST_EACH (method, methods) {
    add_method(encoder, method);
    encode_effects(encoder, effects_of_body(encoder->analysis, method));
  }
}

/* The calls of a body */

static void add_types(Encoder *encoder, TypeList types) {
  ENCODE(encoder, types.count);
  LIST_EACH (type, types)
    encode_type(encoder, type);
}

static void add_type_set(Encoder *encoder, const void *shared) {
  const TypeSet *set = shared;
  add_types(encoder, set->exact);
  add_types(encoder, set->outside);
}

typedef struct Walk {
  Encoder *encoder;
  const Method *caller;
  uint32_t steps; /* taken so far */
} Walk;

static void add_flow_of(const Walk *walk, const Variable *variable) {
  if (variable && variable->type.kind == TYPE_REFERENCE)
    encode_shared(walk->encoder, type_flow_of(walk->encoder->analysis, walk->caller, variable),
                  add_type_set);
}

static void add_step(const Expr *expr, void *context) {
  Walk *walk = context;
  Encoder *encoder = walk->encoder;
  if (expr->kind == EXPR_ASSIGN && expr->assign.value->kind == EXPR_CALL)
    add_flow_of(walk, expr->assign.target);
  InvariantOfList at_stake = invariant_alias_at_stake(encoder->analysis, expr);
  LIST_EACH (invariant, at_stake) {
    encode_class(encoder, invariant.class);
    ENCODE(encoder, invariant.is_static, walk->steps);
  }
  walk->steps++;
  if (expr->kind != EXPR_CALL)
    return;
  encode_targets(encoder, targets_of(encoder->analysis, walk->caller, expr));
  CallbackUseList uses =
      callbacks_of_all(encoder->analysis, encoder->encodings->arena, walk->caller, expr);
  ENCODE(encoder, uses.count, null_stream_may_be_used(encoder->analysis, walk->caller, expr));
  LIST_EACH (use, uses) {
    ENCODE(encoder, use.parameter, use.is_from_outside);
    encode_shared(encoder, use.set, add_callbacks);
  }
}

void encode_calls(Encoder *encoder, const Method *method) {
  expr_walk(method->body, add_step, &(Walk){.encoder = encoder, .caller = method});
}
