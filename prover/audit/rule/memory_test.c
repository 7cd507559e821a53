#include "prover/audit/rule/memory_test.h"

#include "prover/audit/rule/layout.h"
#include "prover/audit/rule/native.h"
#include "prover/engine/state/classes.h"

static Type array_of(const Run *run, TypeKind element) {
  return type_array_of(element == TYPE_REFERENCE ? type_of_class(run->proof->program->object)
                                                 : type_plain(element));
}

/* The declared type of an unknown value mostly settles this. */
const Term *memory_test_is_array(Run *run, const Term *object, TypeKind element) {
  TermTable *terms = run->terms;
  if (object->kind == TERM_IF)
    return term_if(terms, object->operands.items[0],
                   memory_test_is_array(run, object->operands.items[1], element),
                   memory_test_is_array(run, object->operands.items[2], element));
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(run->proof, object->symbol) : NULL;
  Type array = array_of(run, element);
  if (provenance && type_is_subtype(provenance->type, array))
    return value_is_non_null(run->proof, object);
  if (provenance && !type_is_subtype(array, provenance->type))
    return term_boolean(terms, false);
  return object_is_instance(run->proof, object, array);
}

static const Term *lies_in_array(Run *run, Probed probed, TypeKind element, const Term *length) {
  TermTable *terms = run->terms;
  const Term *is_array = memory_test_is_array(run, probed.base, element);
  if (term_is_false(is_array))
    return is_array;
  const Term *first = term_subtract(terms, probed.offset, layout_array_base(run, element));
  const Term *size = term_multiply(terms, run_integer(run, layout_array_scale(run, element)),
                                   object_length(run->proof, probed.base));
  return term_all(terms, TERMS(is_array, term_less_equal(terms, run_integer(run, 0), first),
                               term_less_equal(terms, term_add(terms, first, length), size)));
}

const Term *memory_test_leaves_array(Run *run, Probed probed) {
  TermTable *terms = run->terms;
  const Term *leaves = term_boolean(terms, false);
  for (TypeKind element = TYPE_BOOLEAN; element <= TYPE_REFERENCE; element++) {
    const Term *is_array = memory_test_is_array(run, probed.base, element);
    if (term_is_false(is_array) || (element == TYPE_REFERENCE) != (probed.test == MEMORY_TYPED))
      continue;
    const Term *length =
        probed.amount ? probed.amount : run_integer(run, layout_array_scale(run, element));
    leaves = term_or(
        terms, leaves,
        term_and(terms, is_array, term_not(terms, lies_in_array(run, probed, element, length))));
  }
  return leaves;
}

static const Term *is_valid(Run *run, const Memory *memory, Probed probed, bool notes) {
  TermTable *terms = run->terms;
  const Term *zero = run_integer(run, 0);
  const Term *fits = value_is_null(run->proof, probed.base);
  if (!term_is_false(fits))
    fits = term_and(terms, fits, native_is_valid(run, memory, probed.offset, probed.amount, notes));
  for (TypeKind element = TYPE_BOOLEAN; element < TYPE_REFERENCE; element++)
    fits = term_or(terms, fits, lies_in_array(run, probed, element, probed.amount));
  return term_or(terms, term_equal(terms, probed.amount, zero),
                 term_and(terms, term_less(terms, zero, probed.amount), fits));
}

static const Term *is_multiple(Run *run, const Term *value, const Term *factor) {
  return term_equal(run->terms, term_remainder(run->terms, value, factor), run_integer(run, 0));
}

/* Objects, like blocks, start at multiples of 8, so the offset decides on alignment. */
const Term *memory_test_term(Run *run, const Memory *memory, Probed probed, bool notes) {
  TermTable *terms = run->terms;
  const Term *zero = run_integer(run, 0);
  switch (probed.test) {
  case MEMORY_VALID:
    return is_valid(run, memory, probed, notes);
  case MEMORY_INITIALISED:
    return term_or(terms, term_less_equal(terms, probed.amount, zero),
                   native_is_initialised(run, memory, probed.offset, probed.amount, notes));
  case MEMORY_ALIGNED:
    return is_multiple(run, probed.offset, probed.amount);
  case MEMORY_ALLOCATED:
    if (notes)
      native_note_block(run, probed.offset, probed.offset);
    if (run_is_search(run) && !notes) {
      TermList starts = native_blocks_of(run, probed.offset);
      LIST_EACH (start, starts)
        starts.items[start_index] =
            term_and(terms, term_equal(terms, start, probed.offset),
                     term_less(terms, zero, native_size(run, memory, start)));
      return term_any(terms, starts);
    }
    return term_less(terms, zero, native_size(run, memory, probed.offset));
  case MEMORY_TYPED:
    break;
  }
  g_assert_not_reached();
}

static const Term *is_typed_element(Run *run, Probed probed, const Term *value) {
  TermTable *terms = run->terms;
  if (term_is_false(memory_test_is_array(run, probed.base, probed.kind)))
    return term_boolean(terms, false);
  const Term *scale = run_integer(run, layout_array_scale(run, probed.kind));
  const Term *fits = term_and(terms, lies_in_array(run, probed, probed.kind, scale),
                              is_multiple(run, probed.offset, scale));
  if (probed.kind != TYPE_REFERENCE)
    return fits;
  const Provenance *provenance =
      probed.base->kind == TERM_APPLY ? value_provenance(run->proof, probed.base->symbol) : NULL;
  bool is_declared = provenance && provenance->type.dimensions > 0;
  Type array = is_declared ? provenance->type : array_of(run, TYPE_REFERENCE);
  return term_and(terms, fits, object_can_store(run->proof, probed.base, array, value));
}

/* In a proof, the field may also be one whose offset this run has not seen. */
static const Term *is_typed(Run *run, Probed probed, const Term *value) {
  Proof *proof = run->proof;
  TermTable *terms = run->terms;
  const Term *fits = is_typed_element(run, probed, value);
  FieldOffsetList offsets = layout_field_offsets(run);
  bool is_known = false;
  LIST_EACH (known, offsets) {
    is_known |= known.offset == probed.offset;
    if (known.field->type.kind == probed.kind)
      fits = term_or(terms, fits,
                     term_and(terms, layout_is_field(run, known, probed.base, probed.offset),
                              object_has_type(proof, value, known.field->type)));
  }
  if (is_known || run_is_search(run))
    return fits;
  const void **symbol =
      proof_memo(proof, (MemoKey){MEMO_FUNCTION, {run, run_integer(run, probed.kind)}});
  if (!*symbol)
    *symbol = term_symbol(terms, "\\field", SORT_BOOLEAN, RANGE_ALL);
  const Term *stored = probed.kind == TYPE_REFERENCE ? value : term_null(terms);
  const Term *is_other =
      term_and(terms, value_is_non_null(proof, probed.base),
               term_apply(terms, *symbol, TERMS(probed.base, probed.offset, stored)));
  for (TypeKind element = TYPE_BOOLEAN; element <= TYPE_REFERENCE; element++)
    is_other =
        term_and(terms, is_other, term_not(terms, memory_test_is_array(run, probed.base, element)));
  return term_or(terms, fits, is_other);
}

static bool is_null_literal(const Formula *formula) {
  return formula->kind == FORMULA_CONSTANT && !formula->constant.string;
}

const Term *memory_test_evaluate(Evaluator *evaluator, const Formula *test) {
  Run *run = run_of(evaluator->proof);
  MemoryTest kind = test->memory.test;
  const Formula **next = test->operands.items;
  Probed probed = {.test = kind, .base = term_null(run->terms)};
  if (kind != MEMORY_INITIALISED && kind != MEMORY_ALLOCATED) {
    probed.has_base = !is_null_literal(*next);
    probed.base = evaluate(evaluator, *next++);
  }
  probed.offset = evaluate(evaluator, *next++);
  const Term *last = kind == MEMORY_ALLOCATED ? NULL : evaluate(evaluator, *next);
  if (kind == MEMORY_TYPED)
    probed.kind = (*next)->type.kind == TYPE_INTEGER ? TYPE_LONG : (*next)->type.kind;
  else
    probed.amount = last;
  LIST_PUSH(run->arena, &run->tests, probed);
  if (kind == MEMORY_TYPED)
    return probed.kind <= TYPE_REFERENCE ? is_typed(run, probed, last)
                                         : term_boolean(run->terms, false);
  return memory_test_term(run, evaluator->scope.now.memory, probed, !run->is_demanding);
}

/* Formulas */

typedef struct Preparation {
  Run *run;
  State *state;
  const Memory *memory;
} Preparation;

/* The engine reads a static field from the memory, so its value is put there. */
static void prepare_static(const Formula *formula, void *context) {
  Preparation *preparation = context;
  Run *run = preparation->run;
  if (formula->kind != FORMULA_FIELD || !formula->field->is_static)
    return;
  Place place = {.field = formula->field, .object = value_statics(run->proof)};
  const Term *value = layout_static_value(run, preparation->state, place.field);
  if (value)
    preparation->memory = memory_write(run->proof, preparation->memory, place, value, NULL);
}

const Term *memory_test_formula(Run *run, State *state, Scope scope, const Formula *formula) {
  Preparation preparation = {.run = run, .state = state, .memory = scope.now.memory};
  formula_walk(formula, prepare_static, &preparation);
  scope.now.memory = preparation.memory;
  run->tests = (ProbedList){0};
  return evaluate_in(run->proof, state, scope, formula);
}

static bool is_readable(const Formula *formula) {
  switch (formula->kind) {
  case FORMULA_CONSTANT:
  case FORMULA_VARIABLE:
  case FORMULA_THIS:
  case FORMULA_ELEMENT:
  case FORMULA_LENGTH:
  case FORMULA_OPERATION:
  case FORMULA_AND:
  case FORMULA_OR:
  case FORMULA_IMPLIES:
  case FORMULA_CONDITIONAL:
  case FORMULA_FORALL:
  case FORMULA_OLD:
  case FORMULA_INSTANCE_OF:
  case FORMULA_TYPE_OF:
  case FORMULA_TYPE:
  case FORMULA_MEMORY:
    return !formula->is_spatial;
  case FORMULA_FIELD:
    return !formula->field->is_ghost && !formula->field->is_model;
  case FORMULA_CALL:
    return g_str_equal(formula->method->owner->name, "java.lang.Math");
  default:
    return false;
  }
}

static void note_unreadable(const Formula *formula, void *context) {
  *(bool *)context |= !is_readable(formula);
}

bool memory_test_can_read(const Formula *formula) {
  bool is_unreadable = false;
  formula_walk(formula, note_unreadable, &is_unreadable);
  return !is_unreadable;
}
