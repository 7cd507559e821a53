#include "prover/engine/contract/sequence.h"

#include "prover/engine/contract/quantifier.h"
#include "prover/engine/state/sharing.h"
#include "prover/engine/state/value.h"
#include "prover/term/term_operator.h"
#include "prover/term/term_sequence.h"

static const Sort ITEM_SORTS[] = {SORT_INTEGER, SORT_REFERENCE, SORT_BOOLEAN};

static bool can_be_item(Sort sort) {
  return sort == SORT_INTEGER || sort == SORT_REFERENCE || sort == SORT_BOOLEAN;
}

static const Term *refuse_item(Evaluator *evaluator, const Formula *formula) {
  proof_lacks(evaluator->proof, formula->span,
              "a `\\seq` holds only integers, booleans and references");
  return value_fresh(evaluator->proof, "undefined", formula->type, SOURCE_LOCAL);
}

static void add_fact(Evaluator *evaluator, const Term *fact) {
  LIST_PUSH(evaluator->proof->arena, &evaluator->byproducts->facts,
            sharing_quantifiers(evaluator->proof, fact));
}

static const Term *is_index(TermTable *terms, const Term *index, const Term *length) {
  return term_and(terms, term_less_equal(terms, term_integer(terms, 0), index),
                  term_less(terms, index, length));
}

static const Term *new_index(Proof *proof) {
  return value_bound(proof, "k", type_plain(TYPE_INTEGER), 0);
}

/* Says that `sequence` has `count` items, or none if that is negative. */
static void define_length(Evaluator *evaluator, const Term *sequence, const Term *count) {
  TermTable *terms = evaluator->proof->terms;
  const Term *zero = term_integer(terms, 0);
  add_fact(evaluator, term_equal(terms, term_sequence_length(terms, sequence),
                                 term_if(terms, term_less(terms, count, zero), zero, count)));
}

/* Says that, for each `index` where `applies` holds, `sequence` has there the item that `source`
 * has at `origin`. */
static void define_items(Evaluator *evaluator, const Term *sequence, const Term *index,
                         const Term *applies, const Term *source, const Term *origin) {
  TermTable *terms = evaluator->proof->terms;
  TermList equations = {0};
  for (size_t each = 0; each < G_N_ELEMENTS(ITEM_SORTS); each++) {
    const Term *item = term_sequence_item(terms, sequence, index, ITEM_SORTS[each]);
    const Term *is_same =
        term_equal(terms, item, term_sequence_item(terms, source, origin, ITEM_SORTS[each]));
    LIST_PUSH(evaluator->proof->arena, &equations,
              term_forall(terms, TERMS(index), term_implies(terms, applies, is_same)));
  }
  add_fact(evaluator, term_all(terms, equations));
}

static const Term *apply(Proof *proof, const char *name, TermList arguments) {
  const void **symbol = proof_memo(proof, (MemoKey){MEMO_FUNCTION, {name}});
  if (!*symbol) {
    Provenance provenance = {.source = SOURCE_FUNCTION, .type = type_plain(TYPE_SEQUENCE)};
    *symbol = value_symbol(proof, name, provenance, RANGE_INFINITY);
  }
  return term_apply(proof->terms, *symbol, arguments);
}

/* An index that `whole` lacks gives an item about which nothing is known. */
static const Term *part_of(Evaluator *evaluator, const Term *whole, const Term *low,
                           const Term *high) {
  static const char NAME[] = "\\seq_sub";
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  const Term *length = term_sequence_length(terms, whole);
  if (low == term_integer(terms, 0) && high == length)
    return whole;
  if (term_is_true(term_less_equal(terms, high, low)))
    return term_sequence_empty(terms);
  const Term *part = apply(proof, NAME, TERMS(whole, low, high));
  const Term *count = term_subtract(terms, high, low);
  define_length(evaluator, part, count);
  const Term *index = new_index(proof);
  const Term *origin = term_add(terms, low, index);
  define_items(evaluator, part, index,
               term_and(terms, is_index(terms, index, count), is_index(terms, origin, length)),
               whole, origin);
  return part;
}

static const Term *reversal_of(Evaluator *evaluator, const Term *whole) {
  static const char NAME[] = "\\seq_reverse";
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  bool is_built = whole->kind == TERM_SEQUENCE;
  if (is_built && whole->operation == SEQUENCE_CONCAT) {
    const Term *reversed = term_sequence_empty(terms);
    LIST_EACH (piece, whole->operands)
      reversed = term_sequence_concat(terms, reversal_of(evaluator, piece), reversed);
    return reversed;
  }
  if (is_built)
    return whole;
  const Term *reversed = apply(proof, NAME, TERMS(whole));
  const Term *length = term_sequence_length(terms, whole);
  define_length(evaluator, reversed, length);
  const Term *index = new_index(proof);
  const Term *last = term_subtract(terms, length, term_integer(terms, 1));
  define_items(evaluator, reversed, index, is_index(terms, index, length), whole,
               term_subtract(terms, last, index));
  return reversed;
}

/* (\seq_def i; low; high; item) */
static const Term *evaluate_definition(Evaluator *evaluator, const Formula *formula) {
  Proof *proof = evaluator->proof;
  TermTable *terms = proof->terms;
  const Term *low = evaluate(evaluator, formula->operands.items[0]);
  const Term *count = term_subtract(terms, evaluate(evaluator, formula->operands.items[1]), low);
  const Term *index = new_index(proof);
  const Term *is_inside = is_index(terms, index, count);

  Evaluator inner = *evaluator;
  inner.scope.bindings =
      scope_bind(proof, inner.scope.bindings, formula->bound.items[0], term_add(terms, low, index));
  inner.guard = term_and(terms, inner.guard, is_inside);
  uint32_t first_fact = evaluator->byproducts->facts.count;
  const Term *item = evaluate(&inner, formula->operands.items[2]);
  quantifier_generalise_facts(evaluator, first_fact, TERMS(index));
  if (!can_be_item(item->sort) || formula->operands.items[2]->type.kind == TYPE_LOCATIONS)
    return refuse_item(evaluator, formula);

  const void **known = proof_memo(
      proof, (MemoKey){MEMO_SEQUENCE_DEFINITION, {count, sharing_key(proof, TERMS(index), item)}});
  if (!*known)
    *known = quantifier_choose(proof, "\\seq_def", formula->type, TERMS(index), TERMS(count, item),
                               RANGE_INFINITY);
  const Term *sequence = *known;
  define_length(evaluator, sequence, count);
  const Term *has_item =
      term_equal(terms, term_sequence_item(terms, sequence, index, item->sort), item);
  add_fact(evaluator, term_forall(terms, TERMS(index), term_implies(terms, is_inside, has_item)));
  return sequence;
}

const Term *sequence_evaluate(Evaluator *evaluator, const Formula *formula) {
  TermTable *terms = evaluator->proof->terms;
  if (formula->kind == FORMULA_SEQUENCE_OF)
    return evaluate_definition(evaluator, formula);
  const Term *operands[3] = {0};
  LIST_EACH (operand, formula->operands)
    operands[operand_index] = evaluate(evaluator, operand);
  if (formula->kind == FORMULA_SEQUENCE_CONCAT)
    return term_sequence_concat(terms, operands[0], operands[1]);
  if (formula->kind == FORMULA_SEQUENCE_PART)
    return part_of(evaluator, operands[0], operands[1], operands[2]);
  if (formula->kind == FORMULA_SEQUENCE_REVERSE)
    return reversal_of(evaluator, operands[0]);
  bool is_singleton = formula->kind == FORMULA_SEQUENCE_SINGLETON;
  TypeKind kind = is_singleton ? formula->operands.items[0]->type.kind : formula->type.kind;
  if (kind == TYPE_LOCATIONS || !can_be_item(term_sort_of(kind)))
    return refuse_item(evaluator, formula);
  return is_singleton ? term_sequence_singleton(terms, operands[0])
                      : term_sequence_item(terms, operands[0], operands[1], term_sort_of(kind));
}
