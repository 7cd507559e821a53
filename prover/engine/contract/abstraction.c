#include "prover/engine/contract/abstraction.h"

#include "prover/analysis/written_invariant.h"
#include "prover/engine/contract/clauses.h"

/* Old arguments lead to no new object for as long as no old location has been written. */
static const Term *heap_version(Proof *proof, const FieldList *fields, const Memory *memory,
                                TermList arguments) {
  bool are_old = true;
  LIST_EACH (argument, arguments) {
    are_old &= argument->sort != SORT_SEQUENCE &&
               (argument->sort != SORT_REFERENCE || argument->range.high <= 0);
  }
  if (are_old) {
    const Term *version = memory_version(proof, memory, fields, true);
    if (version == memory_version(proof, proof->symbols->entry_memory, fields, true))
      return version;
  }
  return memory_version(proof, memory, fields, false);
}

const Term *abstraction_apply(Proof *proof, HeapFunction function, const Memory *memory,
                              TermList arguments) {
  bool reads_heap = !function.fields || function.fields->count > 0;
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_FUNCTION, {function.declaration}});
  if (!*symbol) {
    Provenance provenance = {.source = SOURCE_FUNCTION, .type = function.type};
    provenance.serial = reads_heap ? UINT32_MAX : 0;
    *symbol = value_symbol(proof, function.name, provenance, RANGE_INFINITY);
  }
  TermList operands = LIST_COPY(proof->arena, arguments);
  if (reads_heap)
    LIST_PUSH(proof->arena, &operands, heap_version(proof, function.fields, memory, arguments));
  return value_apply(proof, *symbol, operands);
}

/* Where a definition has met itself, says that the function there is what it unfolds to. */
static void close_recursion(Evaluator *inner, const Term *unknown, const Term *written_out) {
  if (inner->expansion->has_recurred)
    LIST_PUSH(inner->proof->arena, &inner->byproducts->facts,
              term_equal(inner->proof->terms, unknown, written_out));
}

static gint compare_depth_first(gconstpointer left_pointer, gconstpointer right_pointer) {
  const Class *left = *(const Class *const *)left_pointer;
  const Class *right = *(const Class *const *)right_pointer;
  if (left->is_interface != right->is_interface)
    return left->is_interface ? -1 : 1;
  return (left->first > right->first) - (left->first < right->first);
}

static const Formula *representation_in(const Class *class, const Field *field) {
  LIST_EACH (representation, class->representations) {
    if (representation.field == field)
      return representation.value;
  }
  return NULL;
}

/* The classes that say what `field` is, each after those above it. */
static GPtrArray *representing_classes(const Program *program, const Field *field) {
  GPtrArray *classes = g_ptr_array_new();
  LIST_EACH (class, program->classes) {
    if (representation_in(class, field))
      g_ptr_array_add(classes, class);
  }
  g_ptr_array_sort(classes, compare_depth_first);
  return classes;
}

bool abstraction_is_represented(const Program *program, const Field *field) {
  g_autoptr(GPtrArray) classes = representing_classes(program, field);
  return classes->len > 0;
}

/* With no fixed point to appeal to, a definition that meets itself stays unknown there. */
const Term *abstraction_model_field(Evaluator *evaluator, Place place, const Class *class) {
  Proof *proof = evaluator->proof;
  const Field *field = place.field;
  Type type = type_kind_is_integer(field->type.kind) ? type_plain(TYPE_INTEGER) : field->type;
  const Term *value = abstraction_apply(proof, (HeapFunction){field, field->name, type},
                                        evaluator->scope.now.memory, TERMS(place.object));
  bool is_written_out = false;
  if (!evaluator_find_expansion(evaluator, field)) {
    g_autoptr(GPtrArray) classes = representing_classes(proof->program, field);
    for (guint index = 0; index < classes->len; index++) {
      const Class *owner = classes->pdata[index];
      bool is_certain = !class || class_is_subtype(class, owner);
      const Term *applies = is_certain
                                ? term_boolean(proof->terms, true)
                                : object_is_instance(proof, place.object, type_of_class(owner));
      Evaluator inner = evaluator_expanding(evaluator, field, place.object);
      inner.guard = term_and(proof->terms, inner.guard, applies);
      value =
          term_if(proof->terms, applies, evaluate(&inner, representation_in(owner, field)), value);
      is_written_out |= is_certain;
    }
  }
  evaluator->byproducts->reads_more |= !is_written_out;
  return value;
}

const Term *abstraction_invariant(Evaluator *evaluator, const Term *object, Type type) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  if (type.dimensions > 0)
    return term_boolean(terms, true);
  const Invariants *invariants = invariants_of(proof->analysis, type.class);
  if (invariants->unsupported)
    proof_lacks(proof, invariants->unsupported->span, invariants->unsupported->reason);
  HeapFunction function = {invariants, "\\invariant_for", type_plain(TYPE_BOOLEAN)};
  const Term *unknown =
      abstraction_apply(proof, function, evaluator->scope.now.memory, TERMS(object));
  Expansion *outer = evaluator_find_expansion(evaluator, invariants);
  if (outer) {
    outer->has_recurred = true;
    evaluator->byproducts->reads_more = true;
    return unknown;
  }
  Evaluator inner = evaluator_expanding(evaluator, invariants, object);
  const Term *holds = term_boolean(terms, true);
  LIST_EACH (part, invariants->parts) {
    const Term *applies = invariant_applies(proof, part, type.class, object, NULL);
    inner.guard = term_all(terms, TERMS(evaluator->guard, applies, holds));
    if (!term_is_false(applies))
      holds = term_and(terms, holds, term_implies(terms, applies, evaluate(&inner, part.formula)));
  }
  close_recursion(&inner, unknown, holds);
  return holds;
}
