#include "prover/engine/state/value.h"

#include "prover/engine/state/classes.h"
#include "prover/engine/state/final_field.h"
#include "prover/engine/state/location_set.h"
#include "prover/engine/state/memory.h"
#include "prover/term/term_operator.h"
#include "prover/term/term_sequence.h"

/* The old objects that have fixed numbers. Literals count down from the first. */
enum { STATICS_ADDRESS = -1, FIRST_LITERAL_ADDRESS = -2 };

static const Symbol *register_symbol(Proof *proof, const char *name, Provenance provenance,
                                     Range range) {
  const Symbol *symbol = term_symbol(proof->terms, name, term_sort_of(provenance.type.kind), range);
  *proof_memo(proof, (MemoKey){MEMO_PROVENANCE, {symbol}}) =
      arena_copy(proof->arena, &provenance, sizeof provenance);
  return symbol;
}

const Symbol *value_symbol(Proof *proof, const char *name, Provenance provenance, Integer clock) {
  TypeKind kind = provenance.type.kind;
  Range range = kind == TYPE_REFERENCE ? (Range){-RANGE_INFINITY, clock} : term_range_of(kind);
  provenance.clock = clock;
  return register_symbol(proof, name, provenance, range);
}

const Provenance *value_provenance(Proof *proof, const Symbol *symbol) {
  return *proof_memo(proof, (MemoKey){MEMO_PROVENANCE, {symbol}});
}

static void state_provenance(Proof *proof, const Term *value, const Provenance *provenance) {
  const Field *field = provenance->field;
  const Term *fact =
      field ? final_field_facts(proof, field, value) : term_boolean(proof->terms, true);
  if (!field || !field->initial_type)
    fact = term_and(proof->terms, fact, object_fact_of_type(proof, value, provenance->type));
  /* An enclosing instance is there before any code can see the object. */
  if (field && field->is_synthetic && field->nullness == NULLNESS_NON_NULL)
    fact = term_and(proof->terms, fact, value_is_non_null(proof, value));
  LIST_EACH (hidden, provenance->hidden)
    fact = term_and(proof->terms, fact, term_distinct(proof->terms, value, hidden));
  solver_add_axiom(proof->solver, fact);
}

const Term *value_apply(Proof *proof, const Symbol *symbol, TermList arguments) {
  const Term *value = term_apply(proof->terms, symbol, arguments);
  const void **is_known = proof_memo(proof, (MemoKey){MEMO_TYPED, {value}});
  if (*is_known || !value_is_ground(proof, value))
    return value;
  *is_known = value;
  const Provenance *provenance = value_provenance(proof, symbol);
  if (provenance->source == SOURCE_ENTRY && !(provenance->field && provenance->field->is_keyed))
    LIST_PUSH(proof->arena, &proof->symbols->inputs, value);
  if (value->sort == SORT_REFERENCE)
    state_provenance(proof, value, provenance);
  return value;
}

const Term *value_fresh(Proof *proof, const char *name, Type type, ValueSource source) {
  Provenance provenance = {.source = source, .type = type, .serial = proof->symbols->serial};
  if (source == SOURCE_CALLEE && type.kind == TYPE_REFERENCE)
    provenance.hidden = object_hidden(proof);
  Integer clock = source == SOURCE_ENTRY ? 0 : proof->symbols->clock;
  return value_apply(proof, value_symbol(proof, name, provenance, clock), (TermList){0});
}

const Term *value_placeholder(Proof *proof, const char *name, Type type) {
  Provenance provenance = {
      .source = SOURCE_BOUND, .type = type, .serial = UINT32_MAX, .clock = RANGE_INFINITY};
  const Symbol *symbol = register_symbol(proof, name, provenance, RANGE_ALL);
  return term_apply(proof->terms, symbol, (TermList){0});
}

const Term *value_bound(Proof *proof, const char *name, Type type, Integer clock) {
  Provenance provenance = {.source = SOURCE_BOUND, .type = type, .serial = UINT32_MAX};
  return term_apply(proof->terms, value_symbol(proof, name, provenance, clock), (TermList){0});
}

bool value_is_ground(Proof *proof, const Term *term) {
  static const bool ANSWERS[] = {false, true};
  const void **answer = proof_memo(proof, (MemoKey){MEMO_GROUND, {term}});
  if (!*answer) {
    const Provenance *provenance =
        term->kind == TERM_APPLY ? value_provenance(proof, term->symbol) : NULL;
    bool is_ground = !provenance || provenance->source != SOURCE_BOUND;
    LIST_EACH (operand, term->operands)
      is_ground = is_ground && value_is_ground(proof, operand);
    *answer = &ANSWERS[is_ground];
  }
  return *(const bool *)*answer;
}

static void add_free_variables(Proof *proof, const Term *term, GHashTable *seen,
                               TermList *variables) {
  if (value_is_ground(proof, term) || !g_hash_table_add(seen, (void *)term))
    return;
  if (term_is_variable(term) && !term_list_has(*variables, term))
    LIST_PUSH(proof->arena, variables, term);
  /* A quantifier's own variables occur nowhere outside it. */
  for (uint32_t index = 0; term->kind == TERM_FORALL && index + 1 < term->operands.count; index++)
    g_hash_table_add(seen, (void *)term->operands.items[index]);
  LIST_EACH (operand, term->operands)
    add_free_variables(proof, operand, seen, variables);
}

void value_add_free_variables(Proof *proof, const Term *term, TermList *variables) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  add_free_variables(proof, term, seen, variables);
}

const Term *value_fits(Proof *proof, const Term *value, Type type) {
  TermTable *terms = proof->terms;
  if (!type_kind_is_integer(type.kind) || type.kind == TYPE_INTEGER)
    return object_has_type(proof, value, type);
  const Term *least = term_integer(terms, type_kind_minimum(type.kind));
  const Term *greatest = term_integer(terms, type_kind_maximum(type.kind));
  return term_and(terms, term_less_equal(terms, least, value),
                  term_less_equal(terms, value, greatest));
}

const Term *value_zero(Proof *proof, Type type) {
  if (type.kind == TYPE_SEQUENCE)
    return term_sequence_empty(proof->terms);
  if (type.kind == TYPE_LOCATIONS)
    return set_empty(proof);
  if (type.kind == TYPE_INTEGER || type.kind == TYPE_FLOW)
    return term_integer(proof->terms, 0);
  return term_of_constant(proof->terms, (Constant){.kind = type.kind});
}

/* The one old object of `class` that is written `spelling`. */
static const Term *literal(Proof *proof, const Class *class, const char *spelling) {
  Name name = name_intern(proof->program->names, spelling);
  const void **object = proof_memo(proof, (MemoKey){MEMO_LITERAL, {name}});
  if (!*object) {
    Integer address = FIRST_LITERAL_ADDRESS - (Integer)proof->symbols->literal_count++;
    *object = object_literal(proof, address, class, name);
  }
  return *object;
}

static const Term *string_literal(Proof *proof, Constant constant) {
  const Class *string = proof->program->string;
  uint32_t count = proof->symbols->literal_count;
  const Term *object = literal(proof, string, constant_to_source(proof->arena, constant));
  const Field *length =
      string->origin == ORIGIN_LIBRARY ? class_find_field(string, "length") : NULL;
  if (length && proof->symbols->literal_count > count) {
    const Term *held = memory_read(proof, proof->symbols->entry_memory, (Place){length, object});
    solver_add_axiom(
        proof->solver,
        term_equal(proof->terms, held, term_integer(proof->terms, constant.string->length)));
  }
  return object;
}

const Term *value_of_constant(Proof *proof, Constant constant) {
  if (constant.kind == TYPE_VOID)
    return NULL;
  if (constant.kind == TYPE_REFERENCE && constant.string)
    return string_literal(proof, constant);
  return term_of_constant(proof->terms, constant);
}

const Term *value_of_class_literal(Proof *proof, Type type) {
  const char *name = type.class ? type.class->binary_name : type_kind_name(type.leaf);
  for (unsigned dimension = 0; dimension < type.dimensions; dimension++)
    name = arena_format(proof->arena, "%s[]", name);
  return literal(proof, proof->program->class_class, arena_format(proof->arena, "%s.class", name));
}

const Term *value_statics(Proof *proof) {
  return term_reference(proof->terms, STATICS_ADDRESS);
}

const Term *value_is_null(Proof *proof, const Term *reference) {
  return term_equal(proof->terms, reference, term_null(proof->terms));
}

const Term *value_is_non_null(Proof *proof, const Term *reference) {
  return term_not(proof->terms, value_is_null(proof, reference));
}

const Term *value_is_newer(Proof *proof, const Term *reference, Integer clock) {
  /* So too for an infinite clock, that of a predicate, which speaks of any time. */
  if (reference->range.high <= clock)
    return term_boolean(proof->terms, false);
  if (reference->range.low > clock)
    return term_boolean(proof->terms, true);
  return term_less(proof->terms, term_reference(proof->terms, clock), reference);
}
