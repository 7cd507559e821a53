/* The effects of a method that is known by its contract alone, or not at all. */
#include "prover/analysis/calls/own_effects.h"

#include "prover/analysis/field_set.h"
#include "prover/analysis/specification.h"

static Alias alias_of_formula(const Formula *object) {
  if (object && object->kind == FORMULA_THIS)
    return 0;
  if (object && object->kind == FORMULA_VARIABLE && object->variable->role == VARIABLE_PARAMETER)
    return (Alias)object->variable->slot;
  return ALIAS_ANY;
}

/* What a postcondition says of the result: `\fresh(\result)`, or `\result == this`. */
static Alias alias_promised(const Formula *formula) {
  const Formula **operands = formula->operands.items;
  if (formula->kind == FORMULA_AND) {
    Alias first = alias_promised(operands[0]);
    return first == ALIAS_ANY ? alias_promised(operands[1]) : first;
  }
  if (formula->operands.count == 0 || operands[0]->kind != FORMULA_RESULT)
    return ALIAS_ANY;
  if (formula->kind == FORMULA_FRESH)
    return ALIAS_NONE;
  bool is_equation = formula->kind == FORMULA_OPERATION && formula->op == OP_EQUAL;
  return is_equation ? alias_of_formula(operands[1]) : ALIAS_ANY;
}

static Alias alias_of_result(const Specification *specification) {
  LIST_EACH (promise, specification->promises) {
    LIST_EACH (formula, promise->written->postconditions) {
      if (promise->written->preconditions.count == 0 && alias_promised(formula) != ALIAS_ANY)
        return alias_promised(formula);
    }
  }
  return ALIAS_ANY;
}

static void note_assignable(Analysis *analysis, Effects *effects, const LocationSet *assignable) {
  effects->writes_anything |= !assignable->is_given;
  LIST_EACH (location, assignable->locations) {
    Alias object = alias_of_formula(location.object);
    if (location.kind == LOCATION_FIELD) {
      own_effects_note_write(analysis, effects, location.field, object);
      effects->touches_resources |= location.field->is_counted;
    } else if (location.kind == LOCATION_ELEMENTS) {
      own_effects_note_write(analysis, effects, analysis_elements(analysis, location.object->type),
                             object);
    } else {
      effects->writes_anything = true;
    }
  }
}

/* A pure method of the library looks only at what its arguments lead to. */
static bool reads_nothing(const Method *method) {
  if (method->origin != ORIGIN_LIBRARY || !method->is_pure)
    return false;
  const LocationSet *read = method->contract ? &method->contract->cases.items[0]->accessible : NULL;
  if (read && read->is_given && read->locations.count == 0 && method->contract->cases.count == 1)
    return true;
  LIST_EACH (parameter, method->parameters) {
    Type type = parameter->type;
    if (type.kind == TYPE_REFERENCE &&
        (type.dimensions > 0 || !type.class->is_immutable || !type.class->is_final))
      return false;
  }
  return true;
}

/* Does the contract leave open what a constructor with no arguments makes, as for a `Date`? */
static bool makes_arbitrary_object(const Specification *specification) {
  bool is_open = specification->method->parameters.count == 1;
  LIST_EACH (promise, specification->promises)
    is_open &= promise->written->postconditions.count == 0;
  return is_open;
}

/* A method that gives a value, assigns nothing and still is not `pure` reads something that is not
 * state: a clock, a seed, the disk. One that makes a view lacks the mark for its callbacks. */
static bool is_nondeterministic(const Specification *specification, const NodeEffects *own) {
  const Method *method = specification->method;
  if (method->is_pure || method->is_callback || method->intrinsic == INTRINSIC_STACK_TRACE)
    return false;
  if (method->kind == METHOD_CONSTRUCTOR)
    return makes_arbitrary_object(specification);
  bool is_open =
      own->result == ALIAS_ANY || (own->result == ALIAS_NONE && method->callbacks.calls.count == 0);
  return method->result.kind != TYPE_VOID && is_open && !effects_may_change(&own->all);
}

static bool hashes_identity(const Method *method) {
  bool does = method->intrinsic == INTRINSIC_IDENTITY_HASH;
  LIST_EACH (callback, method->callbacks.calls)
    does |= !callback.is_held && callback.method &&
            (g_str_equal(callback.method, "hashCode") || g_str_equal(callback.method, "toString"));
  return does;
}

void own_effects_of_contract(Analysis *analysis, const Method *method, NodeEffects *own) {
  Effects *effects = &own->all;
  const Specification *specification = specification_of(analysis, method);
  own->result = ALIAS_ANY;
  if (!specification->has_contract || specification->unsupported) {
    own_effects_note_unknown(effects);
    return;
  }
  bool makes_exception = method->kind == METHOD_CONSTRUCTOR &&
                         class_is_subtype(method->owner, analysis->program->throwable);
  effects->reads_anything = !reads_nothing(method) && !makes_exception;
  effects->allocates = !method->is_strictly_pure && !method->is_model && !makes_exception;
  LIST_EACH (promise, specification->promises) {
    effects->may_diverge |= promise_may_diverge(promise);
    if (!specification->is_pure)
      note_assignable(analysis, effects, &promise->written->assignable);
  }
  own->result = alias_of_result(specification);
  effects->is_nondeterministic = !makes_exception && is_nondeterministic(specification, own);
  effects->hashes_identities = hashes_identity(method);
}

int effects_returned_parameter(Analysis *analysis, const Method *method) {
  return alias_of_result(specification_of(analysis, method));
}
