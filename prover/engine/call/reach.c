#include "prover/engine/call/reach.h"

#include "prover/analysis/flow/escape.h"
#include "prover/engine/contract/location.h"
#include "prover/engine/state/object.h"
#include "prover/engine/state/obligation.h"

/* A final field that proofs take as set, and that `object` has not had set yet. */
static const Field *unset_field(Proof *proof, State state, const Allocation *allocation) {
  const Class *class = allocation->type.class;
  LIST_EACH (field, proof->analysis->taken_as_set) {
    bool has_field = class_is_subtype(class, field->owner) ||
                     (!allocation->class && class_is_subtype(field->owner, class));
    if (has_field && field->owner->origin != ORIGIN_LIBRARY &&
        memory_read(proof, state.memory, (Place){field, allocation->address}) ==
            value_zero(proof, field->type))
      return field;
  }
  return NULL;
}

bool call_lets_out(Proof *proof, const Call *call, State state) {
  LIST_EACH (argument, call->arguments)
    object_escape(proof, argument);
  const Method *method = call->method;
  LIST_EACH (object, proof->constructing) {
    const Allocation *allocation = object_allocation(proof, object);
    bool is_its_constructor =
        method->kind == METHOD_CONSTRUCTOR && call->arguments.items[0] == object;
    bool is_stranger = method->origin == ORIGIN_LIBRARY && !term_list_has(call->arguments, object);
    if (!allocation || !allocation->has_escaped || is_its_constructor || is_stranger)
      continue;
    const Field *field = unset_field(proof, state, allocation);
    if (field) {
      obligation_unsupported(proof, state, call->site,
                             arena_format(proof->arena,
                                          "`this` is let out before its final field `%s` is set",
                                          field->name));
      return false;
    }
  }
  return true;
}

/* The object at `holder`, unless the callee is given it. */
static RegionList held_state(Proof *proof, const Call *call, State state, Place holder) {
  const Term *held = memory_read(proof, state.memory, holder);
  bool is_given =
      term_list_has(call->arguments, held) && !origin_is_source(call->expr->call.method->origin);
  const Type *made = holder.field->initial_type;
  return is_given ? (RegionList){0}
                  : location_of_object(proof, held, made ? *made : holder.field->type);
}

/* Unknown code is taken not to turn to a class that is still being initialised. */
static RegionList statics_being_set(Proof *proof) {
  FieldList statics = {0};
  LIST_EACH (field, proof->method->owner->fields) {
    if (field->is_static && proof->method->kind == METHOD_CLASS_INITIALIZER)
      LIST_PUSH(proof->arena, &statics, field);
  }
  return location_of_fields(proof, statics);
}

RegionList reach_private_state(Proof *proof, const Call *call, State state) {
  RegionList regions = statics_being_set(proof);
  const Term *self = call->frame->checked->scope.self;
  for (const Class *class = proof->method->owner; self && class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (class->origin == ORIGIN_GIVEN && field->access == ACCESS_PRIVATE && !field->is_static &&
          !field->is_final)
        LIST_PUSH(proof->arena, &regions, (Region){field, self});
      if (escape_is_confined(proof->analysis, field))
        LIST_APPEND(proof->arena, &regions, held_state(proof, call, state, (Place){field, self}));
    }
  }
  return regions;
}

RegionList reach_unread_state(Proof *proof, const Call *call, State state, const Effects *effects) {
  RegionList regions = {0};
  const Term *self = call->frame->checked->scope.self;
  for (const Class *class = proof->method->owner; self && class; class = class->superclass) {
    LIST_EACH (field, class->fields) {
      if (!effects_may_read(effects, field) && escape_is_confined(proof->analysis, field))
        LIST_APPEND(proof->arena, &regions, held_state(proof, call, state, (Place){field, self}));
    }
  }
  return regions;
}
