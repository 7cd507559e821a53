#include "prover/engine/contract/abstraction.h"

#include "prover/analysis/written_invariant.h"
#include "prover/engine/contract/clauses.h"
#include "prover/engine/contract/read_frame.h"
#include "prover/engine/state/location_set.h"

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
  if (function.sees_allocations)
    LIST_PUSH(proof->arena, &operands, memory_identity(proof, memory));
  else if (reads_heap)
    LIST_PUSH(proof->arena, &operands, heap_version(proof, function.fields, memory, arguments));
  return value_apply(proof, *symbol, operands);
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

const Term *abstraction_equal(Proof *proof, Type type, const Term *left, const Term *right) {
  return type.kind == TYPE_LOCATIONS ? set_equal(proof, left, right)
                                     : term_equal(proof->terms, left, right);
}

static void add_fact(Evaluator *evaluator, const Term *fact) {
  if (!term_is_true(fact))
    LIST_PUSH(evaluator->proof->arena, &evaluator->byproducts->facts, fact);
}

const Term *abstraction_unknown_field(Proof *proof, Place place, const Memory *memory) {
  const Field *field = place.field;
  Type type = type_kind_is_integer(field->type.kind) ? type_plain(TYPE_INTEGER) : field->type;
  HeapFunction function = {.declaration = field, .name = field->name, .type = type};
  return abstraction_apply(proof, function, memory, TERMS(place.object));
}

const Term *abstraction_is_unrepresented(Proof *proof, Place place) {
  const Term *is_left_open = term_boolean(proof->terms, true);
  g_autoptr(GPtrArray) classes = representing_classes(proof->program, place.field);
  for (guint index = 0; index < classes->len; index++) {
    const Term *applies =
        place.field->is_static
            ? term_boolean(proof->terms, true)
            : object_is_instance(proof, place.object, type_of_class(classes->pdata[index]));
    is_left_open = term_and(proof->terms, is_left_open, term_not(proof->terms, applies));
  }
  return is_left_open;
}

/* The set that a model field of `object` stands for holds no location of a later object. */
static void bound_in_time(Evaluator *evaluator, const Term *object, const Term *set,
                          Integer clock) {
  Proof *proof = evaluator->proof;
  Place any = set_any_place(proof);
  const Term *exists = term_not(proof->terms, value_is_newer(proof, any.object, clock));
  add_fact(evaluator, term_or(proof->terms, value_is_newer(proof, object, clock),
                              set_all(proof, set, any, exists)));
}

static bool may_share_objects(const Class *one, const Class *other) {
  return class_is_subtype(one, other) || class_is_subtype(other, one) || one->is_interface ||
         other->is_interface;
}

/* With no fixed point to appeal to, a definition that meets itself stays unknown there. */
const Term *abstraction_model_field(Evaluator *evaluator, Place place, const Class *class) {
  Proof *proof = evaluator->proof;
  const Field *field = place.field;
  const Memory *memory = evaluator->scope.now.memory;
  const Term *unknown = abstraction_unknown_field(proof, place, memory);
  const Term *value = unknown;
  bool is_written_out = false;
  bool read_more = evaluator->byproducts->reads_more;
  evaluator->byproducts->reads_more = false;
  class = object_narrowed(proof, place.object, class);
  bool is_recurring = evaluator_find_expansion(evaluator, field);
  if (!is_recurring) {
    g_autoptr(GPtrArray) classes = representing_classes(proof->program, field);
    for (guint index = 0; index < classes->len; index++) {
      const Class *owner = classes->pdata[index];
      bool is_certain = !class || class_is_subtype(class, owner);
      const Term *applies = is_certain
                                ? term_boolean(proof->terms, true)
                                : object_is_instance(proof, place.object, type_of_class(owner));
      if (term_is_false(applies) || (!is_certain && !may_share_objects(class, owner)))
        continue;
      Evaluator inner = evaluator_expanding(evaluator, field, place.object);
      inner.guard = term_and(proof->terms, inner.guard, applies);
      value =
          term_if(proof->terms, applies, evaluate(&inner, representation_in(owner, field)), value);
      is_written_out |= is_certain;
    }
  }
  if (!is_written_out && field->type.kind == TYPE_LOCATIONS) {
    bool is_as_on_entry =
        unknown == abstraction_unknown_field(proof, place, proof->symbols->entry_memory);
    if (is_as_on_entry)
      bound_in_time(evaluator, place.object, unknown, 0);
    if (!is_as_on_entry || place.object->range.high > 0)
      bound_in_time(evaluator, place.object, unknown, memory_clock(memory));
  }
  evaluator->byproducts->reads_more |= !is_written_out;
  if (evaluator->byproducts->reads_more && !is_recurring)
    read_frame_link_field(evaluator, place, class, value);
  evaluator->byproducts->reads_more |= read_more;
  return value;
}

static void note_object_quantifier(const Formula *formula, void *is_found) {
  FormulaKind kind = formula->kind;
  if (kind != FORMULA_FORALL && kind != FORMULA_EXISTS && kind != FORMULA_SET_UNION_OVER &&
      kind != FORMULA_MINIMUM && kind != FORMULA_MAXIMUM)
    return;
  LIST_EACH (variable, formula->bound)
    *(bool *)is_found |= variable->type.kind == TYPE_REFERENCE;
}

static bool ranges_over_objects(const Invariants *invariants) {
  bool does = false;
  LIST_EACH (part, invariants->parts)
    formula_walk(part.formula, note_object_quantifier, &does);
  return does;
}

bool abstraction_sees_allocations(Proof *proof, const Class *class) {
  return ranges_over_objects(invariants_of(proof->analysis, class));
}

static const Term *unknown_invariant(Evaluator *evaluator, const Invariants *invariants,
                                     const Term *object) {
  HeapFunction function = {
      .declaration = invariants, .name = "\\invariant_for", .type = type_plain(TYPE_BOOLEAN)};
  function.sees_allocations = ranges_over_objects(invariants);
  return abstraction_apply(evaluator->proof, function, evaluator->scope.now.memory, TERMS(object));
}

const Term *abstraction_invariant(Evaluator *evaluator, const Term *object, Type type) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  if (type.dimensions > 0)
    return term_boolean(terms, true);
  type.class = object_narrowed(proof, object, type.class);
  const Invariants *invariants = invariants_of(proof->analysis, type.class);
  if (invariants->unsupported)
    proof_lacks(proof, invariants->unsupported->span, invariants->unsupported->reason);
  const Term *unknown = unknown_invariant(evaluator, invariants, object);
  Expansion *outer = evaluator_find_expansion(evaluator, invariants);
  if (outer) {
    outer->has_recurred = true;
    evaluator->byproducts->reads_more = true;
    read_frame_link_invariant(evaluator, object, type.class, unknown);
    return unknown;
  }
  bool read_more = evaluator->byproducts->reads_more;
  evaluator->byproducts->reads_more = false;
  bool depends_on_class = false;
  Evaluator inner = evaluator_expanding(evaluator, invariants, object);
  const Term *holds = term_boolean(terms, true);
  LIST_EACH (part, invariants->parts) {
    const Term *applies = invariant_applies(proof, part, type.class, object, NULL);
    inner.guard = term_all(terms, TERMS(evaluator->guard, applies, holds));
    if (term_is_false(applies))
      continue;
    holds = term_and(terms, holds, term_implies(terms, applies, evaluate(&inner, part.formula)));
    depends_on_class |= !term_is_true(applies);
  }
  /* Where the definition has met itself, the function there is what it unfolds to. */
  if (inner.expansion->has_recurred)
    add_fact(evaluator, term_equal(terms, unknown, holds));
  if (evaluator->byproducts->reads_more || depends_on_class)
    read_frame_link_invariant(evaluator, object, type.class,
                              inner.expansion->has_recurred ? unknown : holds);
  evaluator->byproducts->reads_more |= read_more;
  return holds;
}

State abstraction_recall_invariant(Proof *proof, State state, Scope scope, const Class *class) {
  if (!read_frame_binds_invariant(proof->analysis, class) ||
      invariants_of(proof->analysis, class)->is_spatial)
    return state;
  Byproducts byproducts = {0};
  Evaluator evaluator = evaluator_new(proof, scope, &byproducts);
  evaluator.known = state.path;
  abstraction_invariant(&evaluator, scope.self, type_of_class(class));
  return state_assume(proof, state, term_all(proof->terms, byproducts.facts));
}
