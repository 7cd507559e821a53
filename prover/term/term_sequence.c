#include "prover/term/term_sequence.h"

#include "prover/term/term_arithmetic.h"
#include "prover/term/term_table.h"

static bool can_be_item(Sort sort) {
  return sort == SORT_INTEGER || sort == SORT_REFERENCE || sort == SORT_BOOLEAN;
}

static bool is_operation(const Term *term, SequenceOperation operation) {
  return term->kind == TERM_SEQUENCE && term->operation == (int)operation;
}

/* The sequences that `*sequence` is the concatenation of. */
static TermList pieces_of(const Term **sequence) {
  g_assert((*sequence)->sort == SORT_SEQUENCE);
  if (is_operation(*sequence, SEQUENCE_CONCAT) || is_operation(*sequence, SEQUENCE_EMPTY))
    return (*sequence)->operands;
  return (TermList){sequence, 1, 0};
}

static const Term *of_pieces(TermTable *table, TermList pieces) {
  if (pieces.count < 2)
    return pieces.count == 0 ? term_sequence_empty(table) : pieces.items[0];
  return term_make(table, TERM_SEQUENCE, SORT_SEQUENCE, SEQUENCE_CONCAT, pieces);
}

const Term *term_sequence_empty(TermTable *table) {
  return term_make(table, TERM_SEQUENCE, SORT_SEQUENCE, SEQUENCE_EMPTY, (TermList){0});
}

const Term *term_sequence_singleton(TermTable *table, const Term *item) {
  g_assert(can_be_item(item->sort));
  return term_make(table, TERM_SEQUENCE, SORT_SEQUENCE, SEQUENCE_SINGLETON, TERMS(item));
}

const Term *term_sequence_concat(TermTable *table, const Term *left, const Term *right) {
  TermList pieces = {0};
  LIST_APPEND(table->arena, &pieces, pieces_of(&left));
  LIST_APPEND(table->arena, &pieces, pieces_of(&right));
  return of_pieces(table, pieces);
}

static const Term *piece_length(TermTable *table, const Term *piece) {
  if (is_operation(piece, SEQUENCE_SINGLETON))
    return term_integer(table, 1);
  return term_make(table, TERM_SEQUENCE, SORT_INTEGER, SEQUENCE_LENGTH, TERMS(piece));
}

const Term *term_sequence_length(TermTable *table, const Term *sequence) {
  const Term *length = term_integer(table, 0);
  LIST_EACH (piece, pieces_of(&sequence))
    length = term_add(table, length, piece_length(table, piece));
  return length;
}

static const Term *item_as_written(TermTable *table, const Term *sequence, const Term *index,
                                   Sort sort) {
  return term_make(table, TERM_SEQUENCE, sort, SEQUENCE_ITEM, TERMS(sequence, index));
}

static const Term *item_within(TermTable *table, const Term *piece, const Term *index, Sort sort) {
  if (is_operation(piece, SEQUENCE_SINGLETON) && term_operand(piece, 0)->sort == sort)
    return term_operand(piece, 0);
  return item_as_written(table, piece, index, sort);
}

/* Chooses the piece that `index` falls in, from the last to the first. */
const Term *term_sequence_item(TermTable *table, const Term *sequence, const Term *index,
                               Sort sort) {
  g_assert(index->sort == SORT_INTEGER && can_be_item(sort));
  const Term *item = item_as_written(table, sequence, index, sort);
  const Term *end = term_sequence_length(table, sequence);
  TermList pieces = pieces_of(&sequence);
  for (uint32_t left = pieces.count; left > 0; left--) {
    const Term *piece = pieces.items[left - 1];
    const Term *start = term_subtract(table, end, piece_length(table, piece));
    const Term *inner = item_within(table, piece, term_subtract(table, index, start), sort);
    item = term_if(table, term_is_between(table, start, index, end), inner, item);
    end = start;
  }
  return item;
}

/* When two pieces of the same length are equal, or NULL if their lengths may differ. */
static const Term *pieces_agree(TermTable *table, const Term *left, const Term *right) {
  if (left == right)
    return term_boolean(table, true);
  if (!is_operation(left, SEQUENCE_SINGLETON) || !is_operation(right, SEQUENCE_SINGLETON) ||
      term_operand(left, 0)->sort != term_operand(right, 0)->sort)
    return NULL;
  return term_equal(table, term_operand(left, 0), term_operand(right, 0));
}

static const Term *cancel_end(TermTable *table, TermList *left, TermList *right, bool is_front) {
  const Term *all_agree = term_boolean(table, true);
  while (left->count > 0 && right->count > 0) {
    const Term *agree = is_front ? pieces_agree(table, left->items[0], right->items[0])
                                 : pieces_agree(table, LIST_LAST(*left), LIST_LAST(*right));
    if (!agree)
      break;
    all_agree = term_and(table, all_agree, agree);
    *left = (TermList){left->items + is_front, left->count - 1, 0};
    *right = (TermList){right->items + is_front, right->count - 1, 0};
  }
  return all_agree;
}

const Term *term_sequence_cancel(TermTable *table, const Term **left, const Term **right) {
  const Term *length = term_sequence_length(table, *left);
  if (term_is_false(term_equal(table, length, term_sequence_length(table, *right))))
    return term_boolean(table, false);
  TermList left_pieces = pieces_of(left);
  TermList right_pieces = pieces_of(right);
  const Term *fronts = cancel_end(table, &left_pieces, &right_pieces, true);
  const Term *backs = cancel_end(table, &left_pieces, &right_pieces, false);
  *left = of_pieces(table, left_pieces);
  *right = of_pieces(table, right_pieces);
  return term_and(table, fronts, backs);
}
