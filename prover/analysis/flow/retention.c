#include "prover/analysis/flow/retention.h"

#include "prover/analysis/specification.h"

bool retention_is_known(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  return method->generic && specification->has_contract && !specification->unsupported;
}

bool retention_is_parametric(const Method *method) {
  return specification_is_librarys(method) ||
         (method->origin == ORIGIN_CLASS_FILE && method->owner->origin == ORIGIN_LIBRARY);
}

typedef bool FormulaTest(const Formula *formula);

static bool is_fresh_result(const Formula *formula) {
  return formula->kind == FORMULA_FRESH && formula->operands.items[0]->kind == FORMULA_RESULT;
}

static bool is_result_this(const Formula *formula) {
  return formula->kind == FORMULA_OPERATION && formula->op == OP_EQUAL &&
         formula->operands.items[0]->kind == FORMULA_RESULT &&
         formula->operands.items[1]->kind == FORMULA_THIS;
}

/* Is some conjunct `false`, or one that passes `test`? */
static bool entails(const Formula *formula, FormulaTest *test) {
  if (formula->kind == FORMULA_AND || formula->kind == FORMULA_SEPARATE)
    return entails(formula->operands.items[0], test) || entails(formula->operands.items[1], test);
  return formula->kind == FORMULA_CONSTANT ? !formula->constant.integer : test(formula);
}

static bool always_ensures(Analysis *analysis, const Method *method, FormulaTest *test) {
  const Specification *specification = specification_of(analysis, method);
  LIST_EACH (promise, specification->promises) {
    bool ensures = promise->written->behavior == BEHAVIOR_EXCEPTIONAL;
    LIST_EACH (formula, promise->written->postconditions)
      ensures = ensures || entails(formula, test);
    if (!ensures)
      return false;
  }
  return true;
}

bool retention_returns_fresh(Analysis *analysis, const Method *method) {
  return always_ensures(analysis, method, is_fresh_result);
}

bool retention_returns_receiver(Analysis *analysis, const Method *method) {
  return always_ensures(analysis, method, is_result_this);
}

typedef struct Writes {
  bool any;
  bool elements;
  bool statics;
} Writes;

static Writes writes_of(Analysis *analysis, const Method *method) {
  const Specification *specification = specification_of(analysis, method);
  Writes writes = {0};
  if (specification->is_pure)
    return writes;
  LIST_EACH (promise, specification->promises) {
    const LocationSet *assignable = &promise->written->assignable;
    if (!assignable->is_given)
      return (Writes){.any = true, .elements = true, .statics = true};
    LIST_EACH (location, assignable->locations) {
      bool is_vague = location.kind == LOCATION_EVERYTHING || location.kind == LOCATION_SET ||
                      location.kind == LOCATION_UNSUPPORTED;
      writes.any = true;
      writes.elements |= is_vague || location.kind == LOCATION_ELEMENTS;
      writes.statics |= is_vague || !location.object;
    }
  }
  return writes;
}

bool retention_writes_elements(Analysis *analysis, const Method *method) {
  return writes_of(analysis, method).elements;
}

static bool is_listed(const CallbackContract *callbacks, uint32_t index) {
  LIST_EACH (retained, callbacks->retained) {
    if (retained == index)
      return true;
  }
  return false;
}

/* A generic class has nowhere to keep a mere Object, such as the argument of `remove`. */
static bool is_probe(const Method *method, uint32_t index) {
  const Shape *shape = method->generic ? method->generic->parameters.items[index] : NULL;
  return shape && shape->kind == SHAPE_CLASS && !shape->erasure.class->superclass &&
         method->kind == METHOD_ORDINARY && method->owner->type_parameter_count > 0 &&
         retention_is_parametric(method);
}

bool retention_copies(const Method *method, uint32_t index) {
  const Shape *shape = method->generic ? method->generic->parameters.items[index] : NULL;
  if (!shape || !shape_is_covariant(shape) || method->is_static || !method->owner->is_exported)
    return false;
  return retention_is_parametric(method) && class_is_subtype(method->owner, shape->erasure.class) &&
         method->result.kind != TYPE_REFERENCE;
}

Retention retention_of(Analysis *analysis, const Method *method, uint32_t index) {
  bool is_stated = method->callbacks.states_retained;
  if (is_stated ? !is_listed(&method->callbacks, index) : is_probe(method, index))
    return (Retention){0};
  Writes writes = writes_of(analysis, method);
  bool has_result = method->result.kind == TYPE_REFERENCE;
  bool has_no_other_place = is_stated && !has_result;
  bool is_vague = !is_stated && !retention_is_parametric(method);
  return (Retention){
      .by_result = has_result,
      .by_receiver = !method->is_static &&
                     (writes.any || has_no_other_place || method->kind == METHOD_CONSTRUCTOR),
      .by_anyone =
          method->callbacks.calls_escaped ||
          (method->is_static ? writes.statics || has_no_other_place : writes.statics && is_vague),
  };
}
