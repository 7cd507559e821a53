#include "prover/engine/contract/evaluate.h"

#include "prover/engine/contract/abstraction.h"
#include "prover/engine/contract/keyed.h"
#include "prover/engine/contract/pure_call.h"
#include "prover/engine/contract/quantifier.h"
#include "prover/engine/contract/sequence.h"
#include "prover/engine/contract/set_formula.h"
#include "prover/engine/contract/undefined.h"
#include "prover/engine/rule/exec.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/location_set.h"
#include "prover/term/term_operator.h"
#include "prover/term/term_sequence.h"

Evaluator evaluator_new(Proof *proof, Scope scope, Byproducts *byproducts) {
  return (Evaluator){proof, scope, byproducts, term_boolean(proof->terms, true)};
}

Expansion *evaluator_find_expansion(const Evaluator *evaluator, const void *declaration) {
  Expansion *expansion = evaluator->expansion;
  while (expansion && expansion->declaration != declaration)
    expansion = expansion->outer;
  return expansion;
}

Evaluator evaluator_expanding(const Evaluator *evaluator, const void *declaration,
                              const Term *self) {
  Evaluator inner = *evaluator;
  Expansion *outer = evaluator->expansion;
  inner.expansion = ARENA_NEW(evaluator->proof->arena, Expansion);
  *inner.expansion = (Expansion){declaration, false, outer ? outer->depth + 1 : 1, outer};
  inner.scope.self = self;
  return inner;
}

/* An undefined expression has a value about which nothing is known. */
static const Term *arbitrary(Evaluator *evaluator, const Formula *formula) {
  Type type = formula->type.kind == TYPE_VOID ? type_plain(TYPE_BOOLEAN) : formula->type;
  return value_fresh(evaluator->proof, "undefined", type, SOURCE_LOCAL);
}

static const Term *defined_or_arbitrary(Evaluator *evaluator, const Formula *formula,
                                        const Term *value) {
  bool fits = value && value->sort == term_sort_of(formula->type.kind);
  return fits ? value : arbitrary(evaluator, formula);
}

static const Term *lacking(Evaluator *evaluator, const Formula *formula, const char *reason) {
  proof_lacks(evaluator->proof, formula->span, reason);
  return arbitrary(evaluator, formula);
}

static const Term *operand(Evaluator *evaluator, const Formula *formula, uint32_t index) {
  return evaluate(evaluator, formula->operands.items[index]);
}

/* An operand that Java would evaluate only where `condition` holds. */
static const Term *operand_where(Evaluator *evaluator, const Formula *formula, uint32_t index,
                                 const Term *condition) {
  const Term *outer = evaluator->guard;
  evaluator->guard = term_and(evaluator->proof->terms, outer, condition);
  const Term *value = operand(evaluator, formula, index);
  evaluator->guard = outer;
  return value;
}

static const Term *variable_value(Evaluator *evaluator, const Variable *variable) {
  if (variable->role == VARIABLE_LOGICAL)
    return scope_lookup(evaluator->scope.bindings, variable);
  const Term *value = store_get(evaluator->scope.now.store, variable->slot);
  return value ? value : store_get(evaluator->later_store, variable->slot);
}

Place evaluate_place(Evaluator *evaluator, const Field *field, const Formula *object) {
  return (Place){field, object ? evaluate(evaluator, object) : value_statics(evaluator->proof)};
}

const Term *evaluate_final_link(Proof *proof, Place place, const Term *value) {
  TermTable *terms = proof->terms;
  if (!field_list_has(proof->analysis->in_predicates, place.field))
    return term_boolean(terms, true);
  const Term *link = term_equal(terms, value, memory_read(proof, proof->symbols->timeless, place));
  link = term_or(terms, link, value_is_null(proof, place.object));
  LIST_EACH (unfinished, proof->constructing)
    link = term_or(terms, link, term_equal(terms, place.object, unfinished));
  return link;
}

static const Term *read_place(Evaluator *evaluator, const Formula *formula, Place place) {
  Proof *proof = evaluator->proof;
  const Term *value = memory_read(proof, evaluator->scope.now.memory, place);
  Read read = {place, value, evaluator->guard, formula, evaluator->later_store != NULL};
  LIST_PUSH(proof->arena, &evaluator->byproducts->reads, read);
  /* A new object has no value in an earlier memory. */
  const Term *exists =
      term_not(proof->terms, value_is_newer(proof, place.object, evaluator->scope.now.clock));
  const Term *link = term_implies(proof->terms, exists, evaluate_final_link(proof, place, value));
  if (!term_is_true(link))
    LIST_PUSH(proof->arena, &evaluator->byproducts->facts, link);
  return value;
}

/* Does the declaration of `field` by itself say something of its value, other than its class? */
static bool is_constrained(const Field *field) {
  TypeKind kind = field->type.kind;
  return (type_kind_is_integer(kind) && kind != TYPE_INTEGER) || field->initial_type;
}

static const Term *read_member(Evaluator *evaluator, const Formula *formula, Place place) {
  const Term *value = read_place(evaluator, formula, place);
  return is_constrained(place.field) ? undefined_if_null(evaluator, place.object, value) : value;
}

static const Term *evaluate_field(Evaluator *evaluator, const Formula *formula) {
  const Formula *object = formula->operands.count > 0 ? formula->operands.items[0] : NULL;
  Place place = evaluate_place(evaluator, formula->field, object);
  memory_note_wrapper(evaluator->proof, place.field);
  if (field_is_stored(place.field))
    return read_member(evaluator, formula, place);
  const Term *value = abstraction_model_field(evaluator, place, object ? object->type.class : NULL);
  return place.field->type.kind == TYPE_LOCATIONS
             ? value
             : undefined_if_null(evaluator, place.object, value);
}

/* An array holds only what its class admits. */
static void add_element_type(Evaluator *evaluator, Place place, Type array) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  Type type = type_element(array);
  const Term *element = memory_read(proof, evaluator->scope.now.memory, place);
  if (type.kind != TYPE_REFERENCE || type_equal(type, type_of_class(proof->program->object)) ||
      !value_is_ground(proof, place.object))
    return;
  const Term *exists = term_all(
      terms, TERMS(object_is_instance(proof, place.object, array),
                   term_not(terms, value_is_newer(proof, place.object, evaluator->scope.now.clock)),
                   term_less_equal(terms, term_integer(terms, 0), place.index),
                   term_less(terms, place.index, object_length(proof, place.object))));
  LIST_PUSH(proof->arena, &evaluator->byproducts->facts,
            term_implies(terms, exists, object_has_type(proof, element, type)));
}

static const Term *evaluate_element(Evaluator *evaluator, const Formula *formula) {
  Type array = formula->operands.items[0]->type;
  Place place = {analysis_elements(evaluator->proof->analysis, array)};
  place.object = operand(evaluator, formula, 0);
  place.index = operand(evaluator, formula, 1);
  add_element_type(evaluator, place, array);
  return read_member(evaluator, formula, place);
}

static const Term *evaluate_length(Evaluator *evaluator, const Formula *formula) {
  const Term *whole = operand(evaluator, formula, 0);
  if (whole->sort == SORT_SEQUENCE)
    return term_sequence_length(evaluator->proof->terms, whole);
  return undefined_if_null(evaluator, whole, object_length(evaluator->proof, whole));
}

/* An item of a sequence has no range, so a contract that calls it an object also says that this
 * object exists. */
static const Term *exists_if_item(Evaluator *evaluator, const Formula *formula,
                                  const Term *object) {
  TermTable *terms = evaluator->proof->terms;
  if (formula->kind != FORMULA_SEQUENCE_ITEM || object->sort != SORT_REFERENCE)
    return term_boolean(terms, true);
  return term_not(terms, value_is_newer(evaluator->proof, object, evaluator->scope.now.clock));
}

static const Term *evaluate_operation(Evaluator *evaluator, const Formula *formula) {
  TermTable *terms = evaluator->proof->terms;
  const Term *left = operand(evaluator, formula, 0);
  const Term *right = formula->operands.count > 1 ? operand(evaluator, formula, 1) : NULL;
  TypeKind kind = formula->operands.items[0]->type.kind;
  if (right && kind == TYPE_LOCATIONS) {
    const Term *is_equal = set_equal(evaluator->proof, left, right);
    return formula->op == OP_EQUAL ? is_equal : term_not(terms, is_equal);
  }
  if (right == term_null(terms) && formula->op == OP_NOT_EQUAL)
    return term_and(terms, term_distinct(terms, left, right),
                    exists_if_item(evaluator, formula->operands.items[0], left));
  if (right && left->sort == SORT_REFERENCE && right->sort == SORT_REFERENCE) {
    const Term *is_same = object_is_same(evaluator->proof, left, right);
    return formula->op == OP_EQUAL ? is_same : term_not(terms, is_same);
  }
  if (right && !type_kind_is_float(kind) && formula->op == OP_EQUAL)
    return term_equal(terms, left, right);
  if (right && !type_kind_is_float(kind) && formula->op == OP_NOT_EQUAL)
    return term_distinct(terms, left, right);
  if (formula->op == OP_CONVERT && left->sort == SORT_INTEGER) {
    if (formula->type.kind == TYPE_INTEGER)
      return left;
    /* A model field or a conditional may lie outside the range of its declared type. */
    if (type_kind_is_integer(formula->type.kind))
      kind = TYPE_INTEGER;
  }
  return term_operate(terms, formula->op, ARITHMETIC_EXACT, kind, formula->type.kind, left, right);
}

static const Term *evaluate_connective(Evaluator *evaluator, const Formula *formula) {
  TermTable *terms = evaluator->proof->terms;
  const Term *first = operand(evaluator, formula, 0);
  if (formula->kind == FORMULA_OR)
    return term_or(terms, first, operand_where(evaluator, formula, 1, term_not(terms, first)));
  const Term *second = operand_where(evaluator, formula, 1, first);
  if (formula->kind == FORMULA_IMPLIES)
    return term_implies(terms, first, second);
  if (formula->kind == FORMULA_CONDITIONAL)
    return term_if(terms, first, second,
                   operand_where(evaluator, formula, 2, term_not(terms, first)));
  return term_and(terms, first, second);
}

static const Term *evaluate_old(Evaluator *evaluator, const Formula *formula) {
  Evaluator earlier = *evaluator;
  earlier.scope.now = evaluator->scope.old;
  if (!earlier.later_store)
    earlier.later_store = evaluator->scope.now.store;
  return operand(&earlier, formula, 0);
}

static const Term *is_fresh_object(Evaluator *evaluator, const Formula *formula,
                                   const Term *object) {
  Proof *proof = evaluator->proof;
  const Term *is_fresh = value_is_newer(proof, object, evaluator->scope.old.clock);
  const Source *file = formula->span.source;
  if (file && !g_str_has_suffix(file->path, ".spec"))
    is_fresh =
        term_and(proof->terms, is_fresh, term_not(proof->terms, object_is_shared(proof, object)));
  const Term *constructed = evaluator->scope.constructed;
  return constructed
             ? term_or(proof->terms, is_fresh, term_equal(proof->terms, object, constructed))
             : is_fresh;
}

static const Term *evaluate_fresh(Evaluator *evaluator, const Formula *formula) {
  const Term *value = operand(evaluator, formula, 0);
  if (formula->operands.items[0]->type.kind != TYPE_LOCATIONS)
    return is_fresh_object(evaluator, formula, value);
  Place any = set_any_place(evaluator->proof);
  return set_all(evaluator->proof, value, any, is_fresh_object(evaluator, formula, any.object));
}

/* `test`, which is about the class of `member`. If that is a member of null, its declared type must
 * not settle the test. */
static const Term *test_of_member(Evaluator *evaluator, const Formula *member, const Term *test) {
  bool has_object = member->kind == FORMULA_ELEMENT ||
                    (member->kind == FORMULA_FIELD && !member->field->is_static) ||
                    (member->kind == FORMULA_CALL && !member->method->is_static);
  return has_object ? undefined_if_null(evaluator, operand(evaluator, member, 0), test) : test;
}

static const Term *evaluate_type_of(Evaluator *evaluator, const Formula *formula) {
  const Term *object = operand(evaluator, formula, 0);
  const Term *class =
      undefined_if_null(evaluator, object, object_visible_class(evaluator->proof, object));
  return test_of_member(evaluator, formula->operands.items[0], class);
}

/* A variable's declared type settles the test, which keeps classes out of predicates. */
static const Term *evaluate_instance_of(Evaluator *evaluator, const Formula *formula) {
  const Formula *tested = formula->operands.items[0];
  const Term *object = evaluate(evaluator, tested);
  if (tested->kind == FORMULA_VARIABLE && type_is_subtype(tested->variable->type, formula->tested))
    return value_is_non_null(evaluator->proof, object);
  const Term *is_instance = term_and(evaluator->proof->terms,
                                     object_is_instance(evaluator->proof, object, formula->tested),
                                     exists_if_item(evaluator, tested, object));
  return test_of_member(evaluator, tested, is_instance);
}

static const Term *evaluate_subtype(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  const Formula *right = formula->operands.items[1];
  const Term *sub = operand(evaluator, formula, 0);
  const Term *super = evaluate(evaluator, right);
  Type guess = right->kind == FORMULA_TYPE_OF ? right->operands.items[0]->type
                                              : type_of_class(proof->program->object);
  const Term *test = classes_are_related(proof, sub, super, guess);
  const Formula *left = formula->operands.items[0];
  return left->kind == FORMULA_TYPE_OF
             ? undefined_if_null(evaluator, operand(evaluator, left, 0), test)
             : test;
}

static const Term *evaluate_match(Evaluator *evaluator, const Formula *formula) {
  const Term *value = operand(evaluator, formula, 0);
  const Formula *pattern = formula->operands.items[1];
  if (pattern->kind == FORMULA_BINDER)
    evaluator->scope.bindings =
        scope_bind(evaluator->proof, evaluator->scope.bindings, pattern->variable, value);
  return term_boolean(evaluator->proof->terms, true);
}

static const Term *evaluate_call(Evaluator *evaluator, const Formula *formula) {
  TermList arguments = {0};
  for (uint32_t position = 0; position < formula->operands.count; position++)
    LIST_PUSH(evaluator->proof->arena, &arguments, keyed_argument(evaluator, formula, position));
  const Term *modelled = keyed_model_call(evaluator, formula, arguments);
  if (modelled)
    return modelled;
  const Term *value = pure_call_evaluate(evaluator, formula->method, arguments);
  bool has_receiver = !formula->method->is_static && arguments.count > 0;
  return has_receiver && value->sort == SORT_INTEGER && formula->type.kind != TYPE_LOCATIONS
             ? undefined_if_null(evaluator, arguments.items[0], value)
             : value;
}

/* Only an audit knows raw memory. Other proofs leave to it the constraints of an `unsafe` method,
 * which nothing negates. */
static const Term *evaluate_memory(Evaluator *evaluator, const Formula *formula) {
  const Proof *proof = evaluator->proof;
  if (proof->supervisor)
    return proof->supervisor->test_memory(evaluator, formula);
  if (formula->memory.is_constraint)
    return term_boolean(proof->terms, true);
  return lacking(evaluator, formula, "only `surety audit` reads a test of memory in an invariant");
}

const Term *evaluate(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  const Scope *scope = &evaluator->scope;
  switch (formula->kind) {
  case FORMULA_CONSTANT:
    return value_of_constant(proof, formula->constant);
  case FORMULA_VARIABLE:
    return defined_or_arbitrary(evaluator, formula, variable_value(evaluator, formula->variable));
  case FORMULA_THIS:
    return defined_or_arbitrary(evaluator, formula, scope->self);
  case FORMULA_RESULT:
    return defined_or_arbitrary(evaluator, formula, scope->result);
  case FORMULA_EXCEPTION:
    return defined_or_arbitrary(evaluator, formula, scope->exception);
  case FORMULA_FLOW:
    return defined_or_arbitrary(evaluator, formula, scope->flow);
  case FORMULA_FIELD:
    return evaluate_field(evaluator, formula);
  case FORMULA_ELEMENT:
    return evaluate_element(evaluator, formula);
  case FORMULA_LENGTH:
    return evaluate_length(evaluator, formula);
  case FORMULA_OPERATION:
    return evaluate_operation(evaluator, formula);
  case FORMULA_AND:
  case FORMULA_SEPARATE:
  case FORMULA_OR:
  case FORMULA_IMPLIES:
  case FORMULA_CONDITIONAL:
    return evaluate_connective(evaluator, formula);
  case FORMULA_FORALL:
  case FORMULA_EXISTS:
  case FORMULA_SUM:
  case FORMULA_PRODUCT:
  case FORMULA_MINIMUM:
  case FORMULA_MAXIMUM:
  case FORMULA_SET_UNION_OVER:
    return formula->is_spatial
               ? lacking(evaluator, formula, "ownership is not supported within an expression")
               : quantifier_evaluate(evaluator, formula);
  case FORMULA_NON_NULL_ELEMENTS:
    return quantifier_non_null_elements(evaluator, formula);
  case FORMULA_MEMORY:
    return evaluate_memory(evaluator, formula);
  case FORMULA_OLD:
    return evaluate_old(evaluator, formula);
  case FORMULA_FRESH:
    return evaluate_fresh(evaluator, formula);
  case FORMULA_INSTANCE_OF:
    return evaluate_instance_of(evaluator, formula);
  case FORMULA_TYPE_OF:
    return evaluate_type_of(evaluator, formula);
  case FORMULA_TYPE:
    return classes_number(proof, formula->tested);
  case FORMULA_SUBTYPE:
    return evaluate_subtype(evaluator, formula);
  case FORMULA_INVARIANT_FOR:
    return abstraction_invariant(evaluator, operand(evaluator, formula, 0),
                                 formula->operands.items[0]->type);
  case FORMULA_CALL:
    return evaluate_call(evaluator, formula);
  case FORMULA_FLOW_IN:
    return classes_contain(proof, flow_set_of_pattern(proof->arena, &formula->pattern),
                           operand(evaluator, formula, 0));
  case FORMULA_MATCH:
    return evaluate_match(evaluator, formula);
  case FORMULA_SEQUENCE_EMPTY:
    return term_sequence_empty(proof->terms);
  case FORMULA_SEQUENCE_SINGLETON:
  case FORMULA_SEQUENCE_CONCAT:
  case FORMULA_SEQUENCE_ITEM:
  case FORMULA_SEQUENCE_PART:
  case FORMULA_SEQUENCE_REVERSE:
  case FORMULA_SEQUENCE_OF:
    return sequence_evaluate(evaluator, formula);
  case FORMULA_SET_OF_FIELD:
  case FORMULA_SET_OF_OBJECT:
  case FORMULA_SET_OF_ELEMENTS:
  case FORMULA_SET_UNION:
  case FORMULA_SET_INTERSECTION:
  case FORMULA_SET_DIFFERENCE:
  case FORMULA_SUBSET:
    return set_formula_evaluate(evaluator, formula);
  case FORMULA_WILDCARD:
  case FORMULA_BINDER:
  case FORMULA_EMPTY_HEAP:
  case FORMULA_POINTS_TO:
  case FORMULA_OWNS_ARRAY:
  case FORMULA_PREDICATE:
    return lacking(evaluator, formula, "ownership is not supported within an expression");
  case FORMULA_UNSUPPORTED:
    proof_lacks(proof, formula->unsupported->span, formula->unsupported->reason);
    return arbitrary(evaluator, formula);
  }
  g_assert_not_reached();
}

const Term *evaluate_in(Proof *proof, State *state, Scope scope, const Formula *formula) {
  Byproducts byproducts = {0};
  Evaluator evaluator = evaluator_new(proof, scope, &byproducts);
  evaluator.known = state->path;
  const Term *value = evaluate(&evaluator, formula);
  *state = state_assume(proof, *state, term_all(proof->terms, byproducts.facts));
  return value;
}
