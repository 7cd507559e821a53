/* What an initialiser writes and calls back through code that its walk does not enter. */
#include "prover/analysis/initialiser/reach_walk.h"

#include "prover/analysis/calls/callbacks.h"
#include "prover/analysis/null_stream.h"
#include "prover/analysis/specification.h"

static void note_model_fields(Walk *walk, const Class *class) {
  LIST_EACH (field, class->fields) {
    if (field->is_ghost && !field->is_static && !field->is_final)
      walk_note_write(walk, field);
  }
  if (class->superclass)
    note_model_fields(walk, class->superclass);
  LIST_EACH (interface, class->interfaces)
    note_model_fields(walk, interface);
}

/* Does the chain of fields in `object` start from a foreign argument? */
static bool starts_foreign(const Walk *walk, const Formula *object, OperandList arguments) {
  while (object->kind != FORMULA_VARIABLE && object->operands.count > 0)
    object = object->operands.items[0];
  if (object->kind == FORMULA_THIS)
    return walk_is_foreign(walk, arguments.items[0]);
  return object->kind == FORMULA_VARIABLE && object->variable->role == VARIABLE_PARAMETER &&
         walk_is_foreign(walk, arguments.items[object->variable->slot]);
}

static void note_assignable(Walk *walk, const LocationSet *assignable, OperandList arguments) {
  LIST_EACH (location, assignable->locations) {
    if (location.kind == LOCATION_SET) {
      LIST_EACH (argument, arguments) {
        if (walk_is_foreign(walk, argument))
          walk_note_write(walk, &walk->analysis->unnamed);
      }
    }
    if (!location.object || !starts_foreign(walk, location.object, arguments))
      continue;
    if (location.kind == LOCATION_FIELD)
      walk_note_write(walk, location.field);
    else if (location.kind == LOCATION_ELEMENTS)
      walk_note_write(walk, analysis_elements(walk->analysis, location.object->type));
    else if (location.kind == LOCATION_ALL_FIELDS && location.object->type.class)
      note_model_fields(walk, location.object->type.class);
  }
}

/* The disk, the system's properties and their like hang from static fields of the library. */
static void note_global_writes(Walk *walk, const Method *method) {
  LIST_EACH (promise, specification_of(walk->analysis, method)->promises) {
    LIST_EACH (location, promise->written->assignable.locations) {
      if (location.kind != LOCATION_FIELD || !location.field->is_ghost)
        continue;
      const Formula *object = location.object;
      const Field *root = object && object->kind == FORMULA_FIELD ? object->field : location.field;
      if (root->is_static)
        walk_note_write(walk, location.field);
    }
  }
}

/* With no frame to go by, a method may change the object that it is called on. */
static void note_described_writes(Walk *walk, const Method *method, OperandList arguments) {
  const Specification *specification = specification_of(walk->analysis, method);
  if (specification->is_pure)
    return;
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    note_assignable(walk, assignable, arguments);
    if (!assignable->is_given && !method->is_static && walk_is_foreign(walk, arguments.items[0]))
      note_model_fields(walk, method->owner);
  }
}

/* Unknown code may change the object that it is called on, and an array or a collection that it is
 * passed. */
static void note_unknown_writes(Walk *walk, const Method *method, OperandList arguments) {
  if (!method->is_static && !method->owner->is_immutable &&
      walk_is_foreign(walk, arguments.items[0]))
    walk_note_write(walk, &walk->analysis->unnamed);
  LIST_EACH (argument, arguments) {
    if (!walk_is_foreign(walk, argument))
      continue;
    Type type = argument.variable->type;
    if (type.dimensions > 0)
      walk_note_write(walk, analysis_elements(walk->analysis, type));
    else
      note_model_fields(walk, type.class);
  }
}

/* Many calls share one set of callbacks, which matters again only once more classes are at hand. */
static bool is_news(Walk *walk, const CallbackSet *set, bool is_given_foreign) {
  GHashTable *noted = walk->noted_callbacks[is_given_foreign];
  void *stamp = GUINT_TO_POINTER(g_hash_table_size(walk->made) + 1);
  if (g_hash_table_lookup(noted, set) == stamp)
    return false;
  g_hash_table_insert(noted, (void *)set, stamp);
  return true;
}

/* Unknown code is taken to run only the callbacks that it is passed, or that it has wrapped. */
static void note_callbacks(Walk *walk, const Expr *call, const Method *target, unsigned given) {
  OpaqueCall opaque = {.caller = walk->method,
                       .call = call,
                       .target = target,
                       .is_unknown = method_is_unknown(walk->analysis, target) ||
                                     (class_is_platform(target->owner) && target->body)};
  CallbackUseList uses = callbacks_of(walk->analysis, walk->scratch, opaque);
  LIST_EACH (use, uses) {
    if ((opaque.is_unknown && use.parameter < 0 && !use.set->are_wrapped) ||
        !is_news(walk, use.set, given))
      continue;
    LIST_EACH (method, use.set->methods) {
      if (!walk_enters(walk, method) || !(given || walk_is_at_hand(walk, method)))
        continue;
      walk_reach(walk, method);
      LIST_EACH (parameter, method->parameters) {
        if (given && (parameter_index > 0 || !walk_is_at_hand(walk, method)))
          walk_add_to_variable(walk, method, parameter, REFERS_TO_FOREIGN);
      }
    }
  }
}

static void note_fresh(const Formula *formula, void *is_fresh) {
  *(bool *)is_fresh |=
      formula->kind == FORMULA_FRESH && formula->operands.items[0]->kind == FORMULA_RESULT;
}

static bool returns_new_object(const Walk *walk, const Method *method) {
  bool is_fresh = method->intrinsic == INTRINSIC_CLONE;
  LIST_EACH (promise, specification_of(walk->analysis, method)->promises) {
    LIST_EACH (postcondition, promise->written->postconditions)
      formula_walk(postcondition, note_fresh, &is_fresh);
  }
  return is_fresh;
}

static bool may_assign(const Walk *walk, const Method *method) {
  const Specification *specification = specification_of(walk->analysis, method);
  bool may = false;
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    may |= !assignable->is_given || assignable->locations.count > 0;
  }
  return may && !specification->is_pure;
}

/* A constructor only wraps a standard object. Any other call may change it. */
static void note_standard_use(Walk *walk, const Method *method, OperandList arguments) {
  const Variable *first = arguments.items[0].variable;
  if (method->kind == METHOD_CONSTRUCTOR) {
    walk_add_to_variable(walk, walk->method, first, REFERS_TO_STANDARD);
    return;
  }
  LIST_EACH (argument, arguments) {
    bool is_standard = walk_referents(walk, argument.variable) & REFERS_TO_STANDARD &&
                       argument.variable->type.dimensions == 0;
    if (is_standard && may_assign(walk, method))
      note_model_fields(walk, argument.variable->type.class);
  }
}

/* A call on a standard object may give that object back, or a view of it. */
static bool gives_standard(const Method *method, bool is_given_one) {
  const Class *result = method->result.class;
  if (is_given_one)
    return result && (result->is_interface || result == method->owner);
  return g_str_equal(method->owner->name, "java.lang.System") &&
         g_str_equal(method->name, "getProperties");
}

/* A result is a part of the first argument if that is foreign, or an element if it is a holder. */
unsigned walk_call_opaque(Walk *walk, const Expr *call, const Method *method) {
  OperandList arguments = call->call.arguments;
  unsigned given = 0;
  LIST_EACH (argument, arguments)
    given |= walk_referents(walk, argument.variable);
  bool is_standard = given & REFERS_TO_STANDARD;
  given &= ~(unsigned)REFERS_TO_STANDARD;
  note_global_writes(walk, method);
  if (is_standard)
    note_standard_use(walk, method, arguments);
  if (given || g_hash_table_size(walk->made) > 0)
    note_callbacks(walk, call, method, given);
  if (!given)
    return gives_standard(method, is_standard) ? REFERS_TO_STANDARD : 0;
  note_described_writes(walk, method, arguments);
  if (method_is_unknown(walk->analysis, method) ||
      (class_is_platform(method->owner) && !method_is_opaque(walk->analysis, method)))
    note_unknown_writes(walk, method, arguments);
  unsigned first = walk_referents(walk, arguments.items[0].variable);
  bool is_element = type_equal(method->result, type_of_class(walk->analysis->program->object));
  if (!returns_new_object(walk, method) && (first & REFERS_TO_FOREIGN || (first && is_element)))
    return REFERS_TO_FOREIGN;
  return first || method->is_static ? REFERS_TO_HOLDER : 0;
}
