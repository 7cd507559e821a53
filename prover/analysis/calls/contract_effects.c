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
  LIST_EACH (parameter, method->parameters) {
    Type type = parameter->type;
    if (type.kind == TYPE_REFERENCE &&
        (type.dimensions > 0 || !type.class->is_immutable || !type.class->is_final))
      return false;
  }
  return true;
}

/* A method that gives a value, assigns nothing and still is not `pure` reads something that is not
 * state: a clock, a seed, the disk. */
static bool is_nondeterministic(const Method *method, const NodeEffects *own) {
  return method->result.kind != TYPE_VOID && !method->is_pure && !method->is_callback &&
         own->result == ALIAS_ANY && !effects_may_change(&own->all) &&
         method->intrinsic != INTRINSIC_STACK_TRACE;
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
  effects->allocates = !method->is_strictly_pure && !makes_exception;
  LIST_EACH (promise, specification->promises) {
    effects->may_diverge |= promise_may_diverge(promise);
    if (!specification->is_pure)
      note_assignable(analysis, effects, &promise->written->assignable);
  }
  own->result = alias_of_result(specification);
  effects->is_nondeterministic = is_nondeterministic(method, own);
}

int effects_returned_parameter(Analysis *analysis, const Method *method) {
  return alias_of_result(specification_of(analysis, method));
}
