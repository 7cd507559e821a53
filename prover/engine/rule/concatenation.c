#include "prover/engine/rule/concatenation.h"

#include "prover/engine/state/contents.h"

/* As in "null", "-2147483648" and "-2.2250738585072014E-308", with room to spare for a float. */
enum { NULL_LENGTH = 4, LONGEST_INT = 11, LONGEST_LONG = 20, LONGEST_FLOAT = 26 };

/* The length of the text of a number. */
static const Term *printed_length(Proof *proof, const Term *number, Integer longest) {
  if (number->kind != TERM_CONSTANT || number->sort != SORT_INTEGER)
    return term_variable(proof->terms, "digits", SORT_INTEGER, (Range){1, longest});
  Integer length = number->integer <= 0;
  for (Integer rest = number->integer; rest != 0; rest /= 10)
    length++;
  return term_integer(proof->terms, length);
}

static const Term *part_length(Proof *proof, Place lengths, const Memory *memory, const Term *part,
                               TypeKind kind) {
  TermTable *terms = proof->terms;
  if (kind == TYPE_CHAR)
    return term_integer(terms, 1);
  if (kind == TYPE_BOOLEAN)
    return term_if(terms, part, term_integer(terms, sizeof "true" - 1),
                   term_integer(terms, sizeof "false" - 1));
  if (type_kind_is_float(kind))
    return printed_length(proof, part, LONGEST_FLOAT);
  if (kind != TYPE_REFERENCE)
    return printed_length(proof, part, kind == TYPE_LONG ? LONGEST_LONG : LONGEST_INT);
  lengths.object = part;
  const Term *length = memory_read(proof, memory, lengths);
  const Term *zero = term_integer(terms, 0);
  return term_if(terms, value_is_null(proof, part), term_integer(terms, NULL_LENGTH),
                 term_if(terms, term_less(terms, length, zero), zero, length));
}

/* A function that stands for adding a part of `kind` to a text. */
static const Symbol *appender(Proof *proof, TypeKind kind) {
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_KEY, {NULL, GINT_TO_POINTER(kind + 1)}});
  if (!*symbol)
    *symbol = term_symbol(proof->terms, "append", SORT_INTEGER, RANGE_ALL);
  return *symbol;
}

/* Equal parts make equal strings. */
static const Term *text_of(Proof *proof, TermList parts, TypeList types) {
  const Term *text = term_integer(proof->terms, 0);
  LIST_EACH (part, parts) {
    const Term *piece = part->sort == SORT_REFERENCE ? contents_bare_key(proof, part) : part;
    text =
        term_apply(proof->terms, appender(proof, types.items[part_index].kind), TERMS(text, piece));
  }
  return text;
}

/* No other step makes the string at this address, so a frugal proof can have its length as an
 * axiom, which costs nothing until something asks. Parts that are too long make no string. */
State concatenation_describe(Proof *proof, State state, TermList parts, TypeList types) {
  TermTable *terms = proof->terms;
  const Class *string = proof->program->string;
  Place place = {.field = class_find_field(string, "length"), .object = state.value};
  if (string->origin != ORIGIN_LIBRARY || !place.field || proof->policy.purpose == PURPOSE_VALUE)
    return state;
  const Term *total = term_integer(terms, 0);
  LIST_EACH (part, parts)
    total = term_add(terms, total,
                     part_length(proof, place, state.memory, part, types.items[part_index].kind));
  const Term *fits = value_fits(proof, total, place.field->type);
  const Term *is_total = term_equal(terms, memory_read(proof, state.memory, place), total);
  if (proof->policy.budget.is_frugal) {
    solver_add_axiom(proof->solver, term_implies(terms, fits, is_total));
    return state;
  }
  const Term *is_text =
      term_equal(terms, contents_bare_key(proof, state.value), text_of(proof, parts, types));
  return state_assume(proof, state, term_and(terms, is_total, is_text));
}
