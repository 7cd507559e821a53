#include "prover/analysis/initialiser/reach_walk.h"

#include "prover/analysis/calls/targets.h"

static const void **step_slot(const Reach *reach, const void *subject) {
  return analysis_memo(reach->analysis,
                       (MemoKey){ANALYSIS_INITIALISER_STEP, {reach->class, subject}});
}

uint32_t reach_step(const Reach *reach, const void *subject) {
  uint32_t step = GPOINTER_TO_UINT(*step_slot(reach, subject));
  bool is_joint = reach->joint && *step_slot(reach->joint, subject);
  return is_joint && (step == 0 || step > reach->joint_step) ? reach->joint_step : step;
}

void walk_set_step(Walk *walk, const void *subject) {
  *step_slot(&walk->reach, subject) = GUINT_TO_POINTER(walk->step);
}

unsigned walk_referents(const Walk *walk, const void *holder) {
  return referents_get(walk->referents, holder);
}

bool walk_is_foreign(const Walk *walk, Operand operand) {
  return walk_referents(walk, operand.variable) & REFERS_TO_FOREIGN;
}

bool walk_has_state(const Walk *walk, Type type) {
  return type.kind == TYPE_REFERENCE &&
         (type.dimensions > 0 ||
          (!type.class->is_immutable && type.class != walk->analysis->program->string));
}

void walk_add_referents(Walk *walk, const void *holder, Type type, unsigned referents) {
  walk->has_learned |=
      walk_has_state(walk, type) && referents_add(walk->referents, holder, referents);
}

void walk_add_to_variable(Walk *walk, const Method *owner, const Variable *variable,
                          unsigned referents) {
  if (!walk_has_state(walk, variable->type) || !referents_add(walk->referents, variable, referents))
    return;
  referents_make_stale(walk->referents, owner);
  walk->has_learned = true;
}

void walk_note_write(Walk *walk, const Field *field) {
  field_list_add(walk->analysis->arena, &walk->reach.writes, field);
}

bool walk_is_at_hand(const Walk *walk, const Method *method) {
  return g_hash_table_contains(walk->made, method->owner);
}

bool walk_enters(const Walk *walk, const Method *method) {
  return method->body && !method_is_opaque(walk->analysis, method) &&
         !class_is_platform(method->owner);
}

void walk_reach(Walk *walk, const Method *method) {
  if (reach_step(&walk->reach, method) > 0)
    return;
  walk_set_step(walk, method);
  LIST_PUSH(walk->scratch, &walk->reached, method);
  referents_make_stale(walk->referents, method);
  walk->has_learned = true;
}
