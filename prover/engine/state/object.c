#include "prover/engine/state/object.h"

#include "prover/engine/state/classes.h"
#include "prover/engine/state/value.h"

/* A value that many paths have merged is not split any deeper than this. */
enum { MAX_SPLIT_DEPTH = 6 };

static Allocation *record(Proof *proof, Integer address, Type type) {
  Allocation *allocation = ARENA_NEW(proof->arena, Allocation);
  allocation->address = term_reference(proof->terms, address);
  allocation->type = type;
  allocation->class = classes_number(proof, type);
  *proof_memo(proof, (MemoKey){MEMO_ALLOCATION, {allocation->address}}) = allocation;
  return allocation;
}

Allocation *object_allocate(Proof *proof, Type type, const Term *length) {
  Allocation *allocation = record(proof, ++proof->symbols->clock, type);
  allocation->length = length;
  /* Most exceptions are on paths that cannot be taken, so they are not worth hiding. */
  allocation->has_escaped = type_is_subtype(type, type_of_class(proof->program->throwable));
  if (!allocation->has_escaped)
    LIST_PUSH(proof->arena, &proof->symbols->allocations, allocation);
  return allocation;
}

const Term *object_facts(Proof *proof, const Allocation *allocation) {
  TermTable *terms = proof->terms;
  const Term *class = term_apply(terms, proof->symbols->class_of, TERMS(allocation->address));
  const Term *fact = allocation->class ? term_equal(terms, class, allocation->class)
                                       : classes_is_subtype(proof, class, allocation->type);
  if (!allocation->length)
    return fact;
  const Term *length = term_apply(terms, proof->symbols->length_of, TERMS(allocation->address));
  return term_and(terms, fact, term_equal(terms, length, allocation->length));
}

const Term *object_literal(Proof *proof, Integer address, const Class *class, Name spelling) {
  Allocation *allocation = record(proof, address, type_of_class(class));
  allocation->spelling = spelling;
  allocation->has_escaped = true;
  solver_add_axiom(proof->solver, object_facts(proof, allocation));
  return allocation->address;
}

static Allocation *find_allocation(Proof *proof, const Term *object) {
  if (object->kind != TERM_CONSTANT)
    return NULL;
  return (Allocation *)*proof_memo(proof, (MemoKey){MEMO_ALLOCATION, {object}});
}

const Allocation *object_allocation(Proof *proof, const Term *object) {
  return find_allocation(proof, object);
}

/* `attribute(object)`, taken from the allocation where the object is known. */
static const Term *attribute_of(Proof *proof, const Symbol *attribute, const Term *object,
                                unsigned depth) {
  if (object->kind == TERM_IF && depth < MAX_SPLIT_DEPTH) {
    const Term **parts = object->operands.items;
    return term_if(proof->terms, parts[0], attribute_of(proof, attribute, parts[1], depth + 1),
                   attribute_of(proof, attribute, parts[2], depth + 1));
  }
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  if (attribute == proof->symbols->class_of && provenance && provenance->field &&
      provenance->field->initial_type)
    return classes_number(proof, *provenance->field->initial_type);
  const Allocation *allocation = find_allocation(proof, object);
  const Term *known = NULL;
  if (allocation)
    known = attribute == proof->symbols->class_of ? allocation->class : allocation->length;
  return known ? known : term_apply(proof->terms, attribute, TERMS(object));
}

const Term *object_class(Proof *proof, const Term *object) {
  return attribute_of(proof, proof->symbols->class_of, object, 0);
}

const Class *object_narrowed(Proof *proof, const Term *object, const Class *class) {
  const Allocation *allocation = object_allocation(proof, object);
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  Type declared = allocation ? allocation->type : provenance ? provenance->type : (Type){0};
  bool is_below = class && declared.class && declared.dimensions == 0 &&
                  class_is_subtype(declared.class, class);
  return is_below ? declared.class : class;
}

const Term *object_length(Proof *proof, const Term *array) {
  return attribute_of(proof, proof->symbols->length_of, array, 0);
}

const Term *object_is_instance(Proof *proof, const Term *object, Type type) {
  return term_and(proof->terms, value_is_non_null(proof, object),
                  classes_is_subtype(proof, object_class(proof, object), type));
}

static const Term *has_type(Proof *proof, const Term *value, Type type, bool is_assumed) {
  TermTable *terms = proof->terms;
  if (type.kind != TYPE_REFERENCE)
    return term_boolean(terms, true);
  const Term *class = object_class(proof, value);
  const Term *fits = is_assumed ? classes_fact_of_type(proof, class, type)
                                : classes_is_subtype(proof, class, type);
  if (type.dimensions == 0 && type.class->is_abstract && !type.class->is_interface)
    fits = term_and(terms, fits, term_distinct(terms, class, classes_number(proof, type)));
  return term_or(terms, value_is_null(proof, value), fits);
}

const Term *object_has_type(Proof *proof, const Term *value, Type type) {
  return has_type(proof, value, type, false);
}

const Term *object_fact_of_type(Proof *proof, const Term *value, Type type) {
  return has_type(proof, value, type, true);
}

const Term *object_can_store(Proof *proof, const Term *array, Type type, const Term *value) {
  const Term *element = classes_element(proof, object_class(proof, array));
  const Term *fits =
      classes_are_related(proof, object_class(proof, value), element, type_element(type));
  return term_or(proof->terms, value_is_null(proof, value), fits);
}

static void mark_escaped(Proof *proof, Allocation *allocation) {
  if (allocation->has_escaped)
    return;
  allocation->has_escaped = true;
  LIST_EACH (content, allocation->contents)
    object_escape(proof, content);
}

/* Could the unknown `value` be a hidden object? */
static bool may_be_hidden(Proof *proof, const Term *value) {
  const Provenance *provenance =
      value->kind == TERM_APPLY ? value_provenance(proof, value->symbol) : NULL;
  return !provenance || provenance->source != SOURCE_CALLEE;
}

void object_escape(Proof *proof, const Term *value) {
  bool may_hold_new = value && (value->sort == SORT_SEQUENCE ||
                                (value->sort == SORT_REFERENCE && value->range.high > 0));
  if (!may_hold_new)
    return;
  const void **is_done = proof_memo(proof, (MemoKey){MEMO_ESCAPE, {value}});
  if (*is_done && value->sort == SORT_REFERENCE)
    return;
  *is_done = value;
  Allocation *known = find_allocation(proof, value);
  if (known) {
    mark_escaped(proof, known);
  } else if (value->kind == TERM_IF && value->sort == SORT_REFERENCE) {
    object_escape(proof, value->operands.items[1]);
    object_escape(proof, value->operands.items[2]);
  } else if (may_be_hidden(proof, value)) {
    LIST_EACH (allocation, proof->symbols->allocations) {
      if (value->sort == SORT_SEQUENCE || allocation->address->integer <= value->range.high)
        mark_escaped(proof, allocation);
    }
  }
}

void object_store_in(Proof *proof, const Term *holder, const Term *value) {
  Allocation *allocation = find_allocation(proof, holder);
  if (allocation && !allocation->has_escaped)
    LIST_PUSH(proof->arena, &allocation->contents, value);
  else
    object_escape(proof, value);
}

TermList object_hidden(Proof *proof) {
  TermList hidden = {0};
  LIST_EACH (allocation, proof->symbols->allocations) {
    if (!allocation->has_escaped)
      LIST_PUSH(proof->arena, &hidden, allocation->address);
  }
  return hidden;
}

const Term *object_visible_class(Proof *proof, const Term *object) {
  const Term *class = object_class(proof, object);
  const Class *marked = program_find_class(proof->program, "java.util.AccessOrderedMap");
  if (!marked)
    return class;
  const Term *is_marked =
      term_equal(proof->terms, class, classes_number(proof, type_of_class(marked)));
  return term_if(proof->terms, is_marked, classes_number(proof, type_of_class(marked->superclass)),
                 class);
}

static bool is_iterator(Type type) {
  static const char *const NAMES[] = {"java.util.Iterator", "java.util.ListIterator", NULL};
  return type.dimensions == 0 && type.class && type.class->origin == ORIGIN_LIBRARY &&
         g_strv_contains(NAMES, type.class->name);
}

/* The JVM makes one object for a lambda that captures nothing, and gives it out each time. */
static bool is_reused(const Allocation *allocation) {
  const Class *class = allocation->type.dimensions == 0 ? allocation->type.class : NULL;
  return class && class->is_lambda && class->fields.count == 0;
}

/* It goes by class, since a loop or a collection hides which allocation `object` is from. */
const Term *object_is_reused(Proof *proof, const Term *object) {
  TermTable *terms = proof->terms;
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  const Term *is_one = term_boolean(terms, false);
  LIST_EACH (allocation, proof->symbols->allocations) {
    if (is_reused(allocation) &&
        (!provenance || provenance->type.kind != TYPE_REFERENCE || !provenance->type.class ||
         type_is_subtype(allocation->type, provenance->type)))
      is_one =
          term_or(terms, is_one, term_equal(terms, object_class(proof, object), allocation->class));
  }
  return term_is_false(is_one) ? is_one : term_and(terms, is_one, value_is_newer(proof, object, 0));
}

static const Term *is_shared_iterator(Proof *proof, const Term *object) {
  const Provenance *provenance =
      object->kind == TERM_APPLY ? value_provenance(proof, object->symbol) : NULL;
  bool is_given_out = provenance && provenance->source != SOURCE_ENTRY &&
                      is_iterator(provenance->type) && value_is_ground(proof, object);
  if (!is_given_out && object->kind != TERM_IF)
    return term_boolean(proof->terms, false);
  const void **known = proof_memo(proof, (MemoKey){MEMO_SHARED, {object}});
  const Term *const *parts = object->operands.items;
  if (!*known && is_given_out)
    *known = term_and(proof->terms, value_is_newer(proof, object, 0),
                      value_fresh(proof, "shared", type_plain(TYPE_BOOLEAN), SOURCE_LOCAL));
  else if (!*known)
    *known = term_if(proof->terms, parts[0], is_shared_iterator(proof, parts[1]),
                     is_shared_iterator(proof, parts[2]));
  return *known;
}

const Term *object_is_shared(Proof *proof, const Term *object) {
  return term_or(proof->terms, object_is_reused(proof, object), is_shared_iterator(proof, object));
}

/* A shared object may be any other of its class, but for one that the code has surely made anew. */
static const Term *may_stand_for(Proof *proof, const Term *object, const Term *other) {
  TermTable *terms = proof->terms;
  const Allocation *allocation = object_allocation(proof, other);
  if (allocation && !is_reused(allocation))
    return term_boolean(terms, false);
  const Term *is_shared = object_is_shared(proof, object);
  if (term_is_false(is_shared))
    return is_shared;
  const Term *is_alike = term_equal(terms, object_class(proof, object), object_class(proof, other));
  return term_all(terms, TERMS(is_shared, value_is_non_null(proof, other), is_alike));
}

const Term *object_is_same(Proof *proof, const Term *left, const Term *right) {
  TermTable *terms = proof->terms;
  const Term *is_equal = term_equal(terms, left, right);
  const Term *is_open =
      term_or(terms, may_stand_for(proof, left, right), may_stand_for(proof, right, left));
  if (term_is_false(is_open))
    return is_equal;
  const Term *is_one = value_fresh(proof, "same", type_plain(TYPE_BOOLEAN), SOURCE_LOCAL);
  return term_or(terms, is_equal, term_and(terms, is_open, is_one));
}
