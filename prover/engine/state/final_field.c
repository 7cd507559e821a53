#include "prover/engine/state/final_field.h"

#include "prover/analysis/early_read.h"
#include "prover/analysis/initialiser/initialiser.h"
#include "prover/analysis/null_stream.h"
#include "prover/engine/state/classes.h"
#include "prover/engine/state/memory.h"

static InitialValue initial_value(Proof *proof, const Field *field) {
  bool is_stream = null_stream_is_standard(field);
  if (!is_stream && (!field->is_static || !field->is_final))
    return (InitialValue){.is_non_null =
                              field->initial_type && early_read_is_excluded(proof->analysis, field),
                          .type = field->initial_type};
  const void **known = proof_memo(proof, (MemoKey){MEMO_INITIAL_VALUE, {field}});
  if (!*known) {
    if (is_stream || origin_is_source(field->owner->origin))
      ledger_note_pair(proof->analysis->ledger, DEPENDS_ON_INITIAL_VALUE, field, proof->method);
    InitialValue value = initialiser_value(proof->analysis, field, proof->method);
    *known = arena_copy(proof->arena, &value, sizeof value);
  }
  return *(const InitialValue *)*known;
}

const Term *final_field_constant(Proof *proof, const Field *field) {
  const Constant *constant = initial_value(proof, field).constant;
  return constant ? value_of_constant(proof, *constant) : NULL;
}

/* Only the constants of an enum are of its class and initialised by `new`. */
static bool is_enum_constant(const Field *field) {
  return field->owner->is_enum && field->is_static && field->initial_type &&
         type_equal(field->type, type_of_class(field->owner));
}

static const Term *has_ordinal(Proof *proof, const Field *constant, const Term *value) {
  const Field *ordinal = class_find_field(constant->owner->superclass, "ordinal");
  if (!ordinal)
    return term_boolean(proof->terms, true);
  Integer position = 0;
  LIST_EACH (field, constant->owner->fields)
    position += is_enum_constant(field) && field->number < constant->number;
  return term_equal(proof->terms,
                    memory_read(proof, proof->symbols->entry_memory, (Place){ordinal, value}),
                    term_integer(proof->terms, position));
}

static const Term *attribute_is(Proof *proof, const Symbol *attribute, const Term *object,
                                const Term *value) {
  return term_equal(proof->terms, term_apply(proof->terms, attribute, TERMS(object)), value);
}

/* No two fields that `new` initialises hold the same object. */
const Term *final_field_facts(Proof *proof, const Field *field, const Term *value) {
  TermTable *terms = proof->terms;
  const Symbols *symbols = proof->symbols;
  InitialValue known = initial_value(proof, field);
  TermList facts = {0};
  if (known.is_non_null)
    LIST_PUSH(proof->arena, &facts, value_is_non_null(proof, value));
  if (known.type)
    LIST_PUSH(proof->arena, &facts,
              attribute_is(proof, symbols->class_of, value, classes_number(proof, *known.type)));
  if (known.length)
    LIST_PUSH(
        proof->arena, &facts,
        attribute_is(proof, symbols->length_of, value, term_integer(terms, known.length->integer)));
  if (field->initial_type)
    LIST_PUSH(proof->arena, &facts,
              attribute_is(proof, symbols->holder_of, value, term_integer(terms, field->number)));
  if (field->initial_type && is_enum_constant(field))
    LIST_PUSH(proof->arena, &facts, has_ordinal(proof, field, value));
  LIST_EACH (method, known.contracts) {
    if (method->origin != ORIGIN_GIVEN || !method->body)
      proof_assumes(proof, (Assumption){.kind = ASSUMES_CONTRACT, .method = method});
  }
  const Term *all = term_all(terms, facts);
  return known.is_non_null ? all : term_or(terms, value_is_null(proof, value), all);
}
