/* Linear atoms in a normal form, so that each is one proposition. */
#include "prover/solver/ground/ground_state.h"
#include "prover/term/term_table.h"

#include <string.h>

/* Below the addresses of literals and statics. */
enum { FIRST_HOME = -1000000 };

Literal literal_new(Ground *ground) {
  LIST_PUSH(ground->arena, &ground->propositions, ARENA_NEW(ground->arena, Proposition));
  return 2 * (ground->propositions.count - 1);
}

Disjuncts *disjuncts_new(Ground *ground, Choice choice, LiteralList literals) {
  size_t size = literals.count * sizeof(Literal);
  Disjuncts *clause = arena_allocate(ground->arena, sizeof(Disjuncts) + size);
  clause->count = literals.count;
  clause->choice = choice;
  memcpy(clause->items, literals.items, size);
  return clause;
}

static bool is_manageable(Integer value) {
  return -LARGEST_VALUE <= value && value <= LARGEST_VALUE;
}

/* A bound that is too large is dropped. */
static Quantity *quantity_new(Ground *ground, Range range) {
  Quantity *quantity = ARENA_NEW(ground->arena, Quantity);
  quantity->number = ground->quantity_count++;
  quantity->row = -1;
  quantity->column = -1;
  quantity->lower.value = is_manageable(range.low) ? range.low : -RANGE_INFINITY;
  quantity->upper.value = is_manageable(range.high) ? range.high : RANGE_INFINITY;
  ground->has_skipped |= quantity->lower.value != range.low || quantity->upper.value != range.high;
  return quantity;
}

Quantity *leaf_of(Ground *ground, const Term *term) {
  if (term->id >= ground->leaves->len)
    g_ptr_array_set_size(ground->leaves, (gint)term_table_count(ground->table));
  Quantity *leaf = ground->leaves->pdata[term->id];
  if (leaf)
    return leaf;
  leaf = quantity_new(ground, term->range);
  leaf->term = term;
  bool is_address = term->sort == SORT_REFERENCE || term->sort == SORT_SEQUENCE;
  Integer home = is_address ? FIRST_HOME - (Integer)leaf->number : 0;
  leaf->home = CLAMP(home, leaf->lower.value, leaf->upper.value);
  leaf->value = leaf->home;
  ground->leaves->pdata[term->id] = leaf;
  return leaf;
}

void sum_clear(Sum *sum) {
  sum->constant = 0;
  sum->count = 0;
  sum->is_too_large = false;
}

static bool is_coefficient(Integer value) {
  return -LARGEST_COEFFICIENT <= value && value <= LARGEST_COEFFICIENT;
}

static void add_constant(Sum *sum, Integer factor, Integer value) {
  Integer product = 0;
  sum->is_too_large |= !integer_multiply(factor, value, &product) ||
                       !integer_add(sum->constant, product, &sum->constant);
}

void sum_add_leaf(Sum *sum, Integer factor, Quantity *leaf) {
  if (term_is_constant(leaf->term)) {
    add_constant(sum, factor, leaf->term->range.low);
    return;
  }
  uint32_t place = 0;
  while (place < sum->count && sum->items[place].leaf->number < leaf->number)
    place++;
  bool is_new = place == sum->count || sum->items[place].leaf != leaf;
  Integer coefficient = factor + (is_new ? 0 : sum->items[place].coefficient);
  if (!is_coefficient(coefficient) || (is_new && sum->count == MAX_ADDENDS)) {
    sum->is_too_large = true;
    return;
  }
  Addend *addend = &sum->items[place];
  if (is_new)
    memmove(addend + 1, addend, (sum->count++ - place) * sizeof *addend);
  *addend = (Addend){leaf, (int64_t)coefficient};
  if (coefficient == 0)
    memmove(addend, addend + 1, (--sum->count - place) * sizeof *addend);
}

static void add_summand(Ground *ground, Sum *sum, Integer factor, const Term *term) {
  if (term->kind == TERM_MULTIPLY && term_is_constant(term_operand(term, 0))) {
    if (!integer_multiply(factor, term_operand(term, 0)->integer, &factor)) {
      sum->is_too_large = true;
      return;
    }
    term = term_operand(term, 1);
  }
  if (term_is_constant(term))
    add_constant(sum, factor, term->range.low);
  else
    sum_add_leaf(sum, factor, leaf_of(ground, term));
}

/* A sum within a sum is a leaf. */
void sum_add_term(Ground *ground, Sum *sum, Integer factor, const Term *term) {
  if (term->kind != TERM_ADD) {
    add_summand(ground, sum, factor, term);
    return;
  }
  LIST_EACH (summand, term->operands)
    add_summand(ground, sum, factor, summand);
}

static guint hash_addends(const void *key) {
  const Quantity *sum = key;
  guint hash = 0;
  LIST_EACH (addend, sum->addends)
    hash = (hash * 8191 + addend.leaf->number) * 31 + (guint)addend.coefficient;
  return hash;
}

static gboolean same_addends(const void *left_key, const void *right_key) {
  const Quantity *left = left_key;
  const Quantity *right = right_key;
  return left->addends.count == right->addends.count &&
         memcmp(left->addends.items, right->addends.items, left->addends.count * sizeof(Addend)) ==
             0;
}

GHashTable *sums_new(void) {
  return g_hash_table_new(hash_addends, same_addends);
}

/* The addends of `sum`, each divided by `factor`. */
static Quantity *quantity_of(Ground *ground, const Sum *sum, int64_t factor) {
  if (sum->count == 1)
    return sum->items[0].leaf;
  Addend storage[MAX_ADDENDS];
  LIST_EACH (addend, *sum)
    storage[addend_index] = (Addend){addend.leaf, addend.coefficient / factor};
  Quantity shape;
  shape.addends.items = storage;
  shape.addends.count = sum->count;
  Quantity *quantity = g_hash_table_lookup(ground->sums, &shape);
  if (!quantity) {
    quantity = quantity_new(ground, RANGE_ALL);
    quantity->addends = LIST_COPY(ground->arena, shape.addends);
    g_hash_table_add(ground->sums, quantity);
  }
  return quantity;
}

/* A name for an atom that cannot be written down. */
static Literal skipped(Ground *ground) {
  ground->has_skipped = true;
  return literal_new(ground);
}

/* Sets `*place` to where the atom stands among those of `quantity`, or else belongs. */
static bool find_atom(Ground *ground, const Quantity *quantity, bool is_equation, Integer constant,
                      uint32_t *place) {
  uint32_t low = 0;
  uint32_t high = quantity->atoms.count;
  while (low < high) {
    *place = low + (high - low) / 2;
    const Proposition *known = proposition_of(ground, quantity->atoms.items[*place]);
    if (known->constant == constant && known->is_equation == is_equation)
      return true;
    if (known->constant < constant || (known->constant == constant && is_equation))
      low = *place + 1;
    else
      high = *place;
  }
  *place = low;
  return false;
}

Literal atom_excluding(Ground *ground, const Quantity *quantity, Integer constant) {
  uint32_t place = 0;
  if (quantity->exclusions == 0 || !find_atom(ground, quantity, true, constant, &place))
    return LITERAL_TRUE;
  Literal atom = quantity->atoms.items[place];
  return proposition_of(ground, atom)->exclusions > 0 ? atom : LITERAL_TRUE;
}

Literal atom_of(Ground *ground, Quantity *quantity, bool is_equation, Integer constant) {
  if (!is_manageable(constant))
    return skipped(ground);
  uint32_t place = 0;
  if (find_atom(ground, quantity, is_equation, constant, &place))
    return quantity->atoms.items[place];
  Literal atom = literal_new(ground);
  Proposition *proposition = proposition_of(ground, atom);
  proposition->quantity = quantity;
  proposition->is_equation = is_equation;
  proposition->constant = constant;
  LIST_PUSH(ground->arena, &quantity->atoms, atom);
  Literal *atoms = quantity->atoms.items;
  memmove(atoms + place + 1, atoms + place, (quantity->atoms.count - 1 - place) * sizeof *atoms);
  atoms[place] = atom;
  return atom;
}

static int64_t common_factor(const Sum *sum) {
  int64_t factor = 0;
  LIST_EACH (addend, *sum)
    factor = coefficients_common_factor(factor, addend.coefficient);
  return factor;
}

Literal atom_of_sum(Ground *ground, const Sum *sum, bool is_equation, Integer constant) {
  Integer bound = 0;
  if (sum->is_too_large || !integer_add(constant, -sum->constant, &bound))
    return skipped(ground);
  if (sum->count == 0)
    return (is_equation ? bound == 0 : bound >= 0) ? LITERAL_TRUE : LITERAL_FALSE;
  int64_t factor = common_factor(sum);
  if (factor > 1 && is_equation && bound % factor != 0)
    return LITERAL_FALSE;
  if (factor > 1)
    bound = integer_floor_divide(bound, factor);
  if (sum->items[0].coefficient > 0)
    return atom_of(ground, quantity_of(ground, sum, factor), is_equation, bound);
  /* `-q <= b` is `!(q <= -b - 1)`. */
  Quantity *negated = quantity_of(ground, sum, -factor);
  return is_equation ? atom_of(ground, negated, true, -bound)
                     : literal_not(atom_of(ground, negated, false, -bound - 1));
}
