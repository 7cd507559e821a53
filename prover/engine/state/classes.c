#include "prover/engine/state/classes.h"

/* The array numbers start with the arrays of each primitive kind, then the primitive
 * types themselves, which only `\type(int)` can name. Arrays of references follow. */
enum { PRIMITIVE_OFFSET = TYPE_SEQUENCE + 1, REFERENCE_ARRAY_OFFSET = 2 * PRIMITIVE_OFFSET };

static const Term *in_interval(Proof *proof, const Term *class, int64_t first, int64_t last) {
  TermTable *terms = proof->terms;
  if (first == last)
    return term_equal(terms, class, term_integer(terms, first));
  /* Each comparison would go into the branches by itself, which parts the two bounds. */
  if (class->kind == TERM_IF && (class->operands.items[1]->kind == TERM_CONSTANT ||
                                 class->operands.items[2]->kind == TERM_CONSTANT)) {
    const Term *then = in_interval(proof, class->operands.items[1], first, last);
    const Term *otherwise = in_interval(proof, class->operands.items[2], first, last);
    return term_if(terms, class->operands.items[0], then, otherwise);
  }
  return term_and(terms, term_less_equal(terms, term_integer(terms, first), class),
                  term_less_equal(terms, class, term_integer(terms, last)));
}

const Term *classes_contain(Proof *proof, FlowSet set, const Term *class) {
  TermList cases = {0};
  LIST_EACH (interval, set)
    LIST_PUSH(proof->arena, &cases, in_interval(proof, class, interval.first, interval.last));
  return term_any(proof->terms, cases);
}

/* Tells the solver that a class of the program is no unseen implementation of `interface`. */
static void rule_out(Proof *proof, const Class *interface, const Class *class) {
  TermTable *terms = proof->terms;
  if (class_is_subtype(class, interface))
    return;
  const Symbol *implements = *proof_memo(proof, (MemoKey){MEMO_INTERFACE, {interface}});
  const Term *number = term_integer(terms, class->first);
  solver_add_axiom(proof->solver, term_not(terms, term_apply(terms, implements, TERMS(number))));
}

static const Symbol *unseen_implementations(Proof *proof, const Class *interface) {
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_INTERFACE, {interface}});
  if (!*symbol) {
    const char *name = arena_format(proof->arena, "implements_%s", interface->simple_name);
    *symbol = term_symbol(proof->terms, name, SORT_BOOLEAN, RANGE_ALL);
    LIST_PUSH(proof->arena, &proof->symbols->tested_interfaces, interface);
    LIST_EACH (class, proof->symbols->named_classes)
      rule_out(proof, interface, class);
  }
  return *symbol;
}

const Class *classes_interface_tested_by(Proof *proof, const Symbol *symbol) {
  LIST_EACH (interface, proof->symbols->tested_interfaces) {
    if (unseen_implementations(proof, interface) == symbol)
      return interface;
  }
  return NULL;
}

static const Term *class_number(Proof *proof, const Class *class) {
  const void **number = proof_memo(proof, (MemoKey){MEMO_CLASS, {class}});
  if (!*number) {
    *number = term_integer(proof->terms, class->first);
    LIST_PUSH(proof->arena, &proof->symbols->named_classes, class);
    LIST_EACH (interface, proof->symbols->tested_interfaces)
      rule_out(proof, interface, class);
  }
  return *number;
}

static const Term *reference_array_number(Proof *proof, Type type) {
  TermTable *terms = proof->terms;
  const Term *element = classes_number(proof, type_element(type));
  const void **number = proof_memo(proof, (MemoKey){MEMO_ARRAY_CLASS, {element}});
  if (!*number) {
    int64_t next =
        proof->program->first_array + REFERENCE_ARRAY_OFFSET + proof->symbols->array_class_count++;
    const Term *class = term_integer(terms, next);
    *number = class;
    *proof_memo(proof, (MemoKey){MEMO_ARRAY_TYPE, {class}}) =
        arena_copy(proof->arena, &type, sizeof type);
    const Term *element_of = term_apply(terms, proof->symbols->element_class_of, TERMS(class));
    solver_add_axiom(proof->solver, term_equal(terms, element_of, element));
  }
  return *number;
}

const Term *classes_number(Proof *proof, Type type) {
  if (type.dimensions == 0 && type.class)
    return class_number(proof, type.class);
  if (type.class || type.dimensions > 1)
    return reference_array_number(proof, type);
  int64_t offset = type.leaf + (type.dimensions == 0 ? PRIMITIVE_OFFSET : 0);
  return term_integer(proof->terms, proof->program->first_array + offset);
}

Type classes_type_numbered(Proof *proof, Integer number) {
  const Program *program = proof->program;
  if (number < program->first_array || number > program->last_array)
    return type_of_class(program_class_numbered(program, (int64_t)number));
  Integer offset = number - program->first_array;
  if (offset < PRIMITIVE_OFFSET)
    return type_array_of(type_plain((TypeKind)offset));
  if (offset < REFERENCE_ARRAY_OFFSET)
    return type_plain((TypeKind)(offset - PRIMITIVE_OFFSET));
  const Term *class = term_integer(proof->terms, number);
  const Type *known = *proof_memo(proof, (MemoKey){MEMO_ARRAY_TYPE, {class}});
  return known ? *known : type_array_of(type_of_class(program->object));
}

/* Is `class` a constant that `classes_number` gave? Then it is exactly `*type`. */
static bool is_exactly(Proof *proof, const Term *class, Type *type) {
  if (class->kind != TERM_CONSTANT)
    return false;
  *type = classes_type_numbered(proof, class->integer);
  return classes_number(proof, *type) == class;
}

const Term *classes_element(Proof *proof, const Term *array_class) {
  Type type;
  if (is_exactly(proof, array_class, &type) && type.dimensions > 0)
    return classes_number(proof, type_element(type));
  return term_apply(proof->terms, proof->symbols->element_class_of, TERMS(array_class));
}

static bool is_of_arrays_too(const Class *interface) {
  return type_is_subtype(type_array_of(type_plain(TYPE_INT)), type_of_class(interface));
}

/* The classes of the program below `interface`, or an unseen class that implements
 * it, and so all that it extends. */
static const Term *implements(Proof *proof, const Term *class, const Class *interface) {
  TermTable *terms = proof->terms;
  const Program *program = proof->program;
  const void **below = proof_memo(proof, (MemoKey){MEMO_BELOW, {interface}});
  if (!*below) {
    ledger_note(proof->analysis->ledger, DEPENDS_ON_SUBTYPES, interface);
    FlowSet set = flow_set_below(proof->arena, interface);
    /* No object is of exactly an interface. */
    if (interface->is_sealed)
      set = flow_set_difference(proof->arena, set, flow_set_subtree(proof->arena, interface));
    *below = arena_copy(proof->arena, &set, sizeof set);
  }
  const Term *seen = classes_contain(proof, *(const FlowSet *)*below, class);
  const Term *is_array = in_interval(proof, class, program->first_array, program->last_array);
  if (is_of_arrays_too(interface))
    seen = term_or(terms, seen, is_array);
  bool may_be_unseen = !interface->is_sealed;
  LIST_EACH (sub, interface->subtypes)
    may_be_unseen |= sub->is_interface;
  if (!may_be_unseen)
    return seen;
  const Term *unseen = term_apply(terms, unseen_implementations(proof, interface), TERMS(class));
  LIST_EACH (super, interface->interfaces)
    unseen = term_and(terms, unseen, implements(proof, class, super));
  return term_or(terms, seen, term_and(terms, unseen, term_not(terms, is_array)));
}

/* The uninterpreted relation may as well hold of the classes that we have seen, and saying only
 * that spares the solver a case for each of them. */
static const Term *is_known_to_implement(Proof *proof, const Term *class, const Class *interface) {
  if (interface->is_sealed || is_of_arrays_too(interface))
    return implements(proof, class, interface);
  const Term *fact =
      term_apply(proof->terms, unseen_implementations(proof, interface), TERMS(class));
  LIST_EACH (super, interface->interfaces)
    fact = term_and(proof->terms, fact, is_known_to_implement(proof, class, super));
  return fact;
}

const Term *classes_fact_of_type(Proof *proof, const Term *class, Type type) {
  const Program *program = proof->program;
  if (class->kind != TERM_APPLY || type.dimensions > 0 || !type.class->is_interface ||
      is_of_arrays_too(type.class))
    return classes_is_subtype(proof, class, type);
  const Term *is_array = in_interval(proof, class, program->first_array, program->last_array);
  return term_and(proof->terms, term_not(proof->terms, is_array),
                  is_known_to_implement(proof, class, type.class));
}

const Term *classes_is_subtype(Proof *proof, const Term *class, Type type) {
  TermTable *terms = proof->terms;
  const Program *program = proof->program;
  Type exact;
  if (is_exactly(proof, class, &exact))
    return term_boolean(terms, type_is_subtype(exact, type));
  if (type_is_final(type))
    return term_equal(terms, class, classes_number(proof, type));
  if (type.dimensions > 0) {
    int64_t first = program->first_array + REFERENCE_ARRAY_OFFSET;
    return term_and(terms, in_interval(proof, class, first, program->last_array),
                    classes_is_subtype(proof, classes_element(proof, class), type_element(type)));
  }
  if (type.class->is_interface)
    return implements(proof, class, type.class);
  return in_interval(proof, class, type.class->first, type.class->last);
}

const Term *classes_are_related(Proof *proof, const Term *sub, const Term *super, Type guess) {
  TermTable *terms = proof->terms;
  Type exact;
  if (is_exactly(proof, super, &exact))
    return classes_is_subtype(proof, sub, exact);
  const Term *object = class_number(proof, proof->program->object);
  const Term *unguessed =
      term_any(terms, TERMS(term_equal(terms, sub, super), term_equal(terms, super, object),
                            term_apply(terms, proof->symbols->is_subclass, TERMS(sub, super))));
  return term_if(terms, term_equal(terms, super, classes_number(proof, guess)),
                 classes_is_subtype(proof, sub, guess), unguessed);
}
