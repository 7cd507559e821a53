#include "prover/term/term_table.h"

#include "prover/term/float_range.h"
#include "prover/term/term_bits.h"
#include "prover/term/term_float.h"
#include "prover/term/term_sequence.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 512 };

/* What tells a term from others of its kind, sort and operands. */
static Integer distinction(const Term *term) {
  if (term->kind == TERM_CONSTANT)
    return term->range.low;
  return term->kind == TERM_APPLY ? (Integer)term->symbol->id : term->operation;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32);
}

static uint32_t hash_term(const Term *term) {
  uint64_t hash = mix(mix(mix(1, term->kind), term->sort), (uint64_t)distinction(term));
  LIST_EACH (operand, term->operands)
    hash = mix(hash, operand->id);
  return (uint32_t)hash;
}

static bool same_structure(const Term *left, const Term *right) {
  if (left->kind != right->kind || left->sort != right->sort ||
      distinction(left) != distinction(right) || left->operands.count != right->operands.count)
    return false;
  LIST_EACH (operand, left->operands) {
    if (operand != right->operands.items[operand_index])
      return false;
  }
  return true;
}

/* A large modulus, as in `31 * h + c`, is slow in linear arithmetic and free in bits. */
static bool wraps_like_a_hash(const Term *wrap) {
  Range operand = term_operand(wrap, 0)->range;
  return term_wrap_width(wrap) >= 32 && range_is_bounded(operand) &&
         !range_wraps_at_most_once(operand, term_wrap_target(wrap));
}

TheorySet term_own_theories(const Term *term) {
  switch (term->kind) {
  case TERM_APPLY:
    return term->symbol->summand ? THEORY_SUMS : 0;
  case TERM_FORALL:
    return THEORY_QUANTIFIERS;
  case TERM_MULTIPLY:
    return term_is_constant(term_operand(term, 0)) ? 0 : THEORY_NONLINEAR;
  case TERM_DIVIDE:
  case TERM_REMAINDER:
    return term_is_constant(term_operand(term, 1)) ? 0 : THEORY_NONLINEAR;
  case TERM_WRAP:
    return wraps_like_a_hash(term) ? THEORY_BITS : 0;
  case TERM_BITS:
    return term_bits_is_linear(term) ? 0 : THEORY_BITS;
  case TERM_FLOAT:
    return float_operation_rounds(term->operation) ? THEORY_FLOATS : 0;
  case TERM_CONSTANT:
  case TERM_NOT:
  case TERM_AND:
  case TERM_OR:
  case TERM_IF:
  case TERM_EQUAL:
  case TERM_LESS_EQUAL:
  case TERM_ADD:
  case TERM_SEQUENCE:
    return 0;
  }
  g_assert_not_reached();
}

/* The slot that has a term like `shape`, or else the free one where it belongs. */
static TermSlot *slot_for(const TermTable *table, const Term *shape) {
  uint32_t hash = hash_term(shape);
  TermSlot *slot = &table->slots[hash & table->slot_mask];
  while (slot->term && (slot->hash != hash || !same_structure(slot->term, shape)))
    slot = &table->slots[(slot - table->slots + 1) & table->slot_mask];
  slot->hash = hash;
  return slot;
}

static void double_slots(TermTable *table) {
  g_autofree TermSlot *old = table->slots;
  uint32_t old_count = table->slot_mask + 1;
  table->slots = g_new0(TermSlot, 2 * (size_t)old_count);
  table->slot_mask = 2 * old_count - 1;
  for (uint32_t index = 0; index < old_count; index++) {
    uint32_t place = old[index].hash & table->slot_mask;
    while (old[index].term && table->slots[place].term)
      place = (place + 1) & table->slot_mask;
    if (old[index].term)
      table->slots[place] = old[index];
  }
}

static const Term *store(TermTable *table, TermSlot *slot, const Term *shape) {
  Term *term = ARENA_NEW(table->arena, Term);
  *term = *shape;
  term->id = table->term_count++;
  term->theories = term_own_theories(term) | (term->sort == SORT_SEQUENCE ? THEORY_SEQUENCES : 0);
  if (shape->operands.count > 0)
    term->operands = LIST_COPY(table->arena, shape->operands);
  term->size = 1;
  LIST_EACH (operand, term->operands) {
    term->theories |= operand->theories;
    term->size = MIN(term->size + operand->size, TERM_HUGE);
  }
  slot->term = term;
  if (table->term_count > table->slot_mask / 2)
    double_slots(table);
  return term;
}

static const Term *intern(TermTable *table, const Term *shape) {
  TermSlot *slot = slot_for(table, shape);
  return slot->term ? slot->term : store(table, slot, shape);
}

static Range range_of_shape(const Term *shape) {
  Range few[TERM_FEW_OPERANDS];
  g_autofree Range *many =
      shape->operands.count > TERM_FEW_OPERANDS ? g_new(Range, shape->operands.count) : NULL;
  Range *ranges = many ? many : few;
  LIST_EACH (operand, shape->operands)
    ranges[operand_index] = operand->range;
  return term_range_given(shape, ranges);
}

const Term *term_make(TermTable *table, TermKind kind, Sort sort, int operation,
                      TermList operands) {
  Term shape = {.kind = kind, .sort = sort, .operands = operands, .operation = operation};
  TermSlot *slot = slot_for(table, &shape);
  if (slot->term)
    return slot->term;
  shape.range = range_of_shape(&shape);
  if (range_is_point(shape.range))
    return term_constant(table, sort, shape.range.low);
  return store(table, slot, &shape);
}

const Term *term_constant(TermTable *table, Sort sort, Integer value) {
  g_assert(sort != SORT_SEQUENCE && range_is_bounded(range_point(value)));
  Term shape = {.kind = TERM_CONSTANT, .sort = sort, .range = range_point(value), .integer = value};
  if (term_sort_is_float(sort))
    shape.real = float_of_rank(sort, value);
  return intern(table, &shape);
}

TermTable *term_table_new(Arena *arena) {
  TermTable *table = ARENA_NEW(arena, TermTable);
  table->arena = arena;
  table->slots = g_new0(TermSlot, FIRST_SLOT_COUNT);
  table->slot_mask = FIRST_SLOT_COUNT - 1;
  table->sums = g_hash_table_new(NULL, NULL);
  table->search_marks = g_array_new(false, true, sizeof(uint32_t));
  table->booleans[false] = term_constant(table, SORT_BOOLEAN, false);
  table->booleans[true] = term_constant(table, SORT_BOOLEAN, true);
  table->null = term_reference(table, 0);
  table->quotient_by_zero = term_symbol(table, "quotient_by_zero", SORT_INTEGER, RANGE_ALL);
  table->remainder_by_zero = term_symbol(table, "remainder_by_zero", SORT_INTEGER, RANGE_ALL);
  return table;
}

void term_table_free(TermTable *table) {
  g_free(table->slots);
  g_hash_table_unref(table->sums);
  g_array_unref(table->search_marks);
}

Arena *term_table_arena(const TermTable *table) {
  return table->arena;
}

uint32_t term_table_count(const TermTable *table) {
  return table->term_count;
}

Symbol *term_symbol(TermTable *table, const char *name, Sort sort, Range range) {
  if (sort == SORT_BOOLEAN)
    range = RANGE_BOOLEAN;
  else if (sort == SORT_SEQUENCE)
    range = RANGE_ALL;
  else if (term_sort_is_float(sort))
    range = float_range_all(sort);
  g_assert(!range_is_empty(range));
  Symbol *symbol = ARENA_NEW(table->arena, Symbol);
  *symbol = (Symbol){.name = name, .id = table->symbol_count++, .sort = sort, .range = range};
  return symbol;
}

const Term *term_apply(TermTable *table, const Symbol *symbol, TermList arguments) {
  return intern(table, &(Term){.kind = TERM_APPLY,
                               .sort = symbol->sort,
                               .range = symbol->range,
                               .operands = arguments,
                               .symbol = symbol});
}

const Term *term_variable(TermTable *table, const char *name, Sort sort, Range range) {
  return term_apply(table, term_symbol(table, name, sort, range), (TermList){0});
}

const Term *term_boolean(TermTable *table, bool value) {
  return table->booleans[value];
}

const Term *term_integer(TermTable *table, Integer value) {
  return term_constant(table, SORT_INTEGER, value);
}

const Term *term_reference(TermTable *table, Integer number) {
  return term_constant(table, SORT_REFERENCE, number);
}

const Term *term_null(TermTable *table) {
  return table->null;
}

bool term_is_variable(const Term *term) {
  return term->kind == TERM_APPLY && term->operands.count == 0;
}

bool term_is_application(const Term *term) {
  return term->kind == TERM_APPLY ||
         (term->kind == TERM_SEQUENCE && term->operation == SEQUENCE_ITEM);
}

bool term_sort_is_float(Sort sort) {
  return sort == SORT_FLOAT || sort == SORT_DOUBLE;
}

static int compare_ids(const void *left, const void *right) {
  uint32_t left_id = (*(const Term *const *)left)->id;
  uint32_t right_id = (*(const Term *const *)right)->id;
  return (left_id > right_id) - (left_id < right_id);
}

void term_list_sort(TermList terms) {
  if (terms.count > TERM_FEW_OPERANDS) {
    qsort(terms.items, terms.count, sizeof(const Term *), compare_ids);
    return;
  }
  /* Most lists are short and nearly in order. */
  LIST_EACH (term, terms) {
    uint32_t place = term_index;
    for (; place > 0 && terms.items[place - 1]->id > term->id; place--)
      terms.items[place] = terms.items[place - 1];
    terms.items[place] = term;
  }
}

bool term_list_has(TermList terms, const Term *term) {
  LIST_EACH (member, terms) {
    if (member == term)
      return true;
  }
  return false;
}

unsigned term_wrap_width(const Term *wrap) {
  return (unsigned)abs(wrap->operation);
}

Range term_wrap_target(const Term *wrap) {
  return range_of_width(term_wrap_width(wrap), wrap->operation < 0);
}
