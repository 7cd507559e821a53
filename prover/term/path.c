#include "prover/term/path.h"

#include "prover/term/term_table.h"

enum { RECENT_FACTS = 32 };

static uint32_t length_of(const Path *path) {
  return path ? path->length : 0;
}

static bool is_recent(const Path *path, const Term *fact) {
  for (unsigned seen = 0; path && seen < RECENT_FACTS; seen++, path = path->parent) {
    if (path->fact == fact ||
        (path->fact->kind == TERM_AND && term_list_has(path->fact->operands, fact)))
      return true;
  }
  return false;
}

/* Two skips of one size make the next, as in Myers's random-access stack. */
static const Path *skip_after(const Path *parent) {
  const Path *skip = parent ? parent->skip : NULL;
  bool are_alike = skip && parent->length - skip->length == skip->length - length_of(skip->skip);
  return are_alike ? skip->skip : parent;
}

static const Path *cut_to(const Path *path, uint32_t length) {
  while (length_of(path) > length)
    path = length_of(path->skip) >= length ? path->skip : path->parent;
  return path;
}

const Path *path_assume(TermTable *table, const Path *path, const Term *fact) {
  g_assert(fact->sort == SORT_BOOLEAN);
  if (term_is_true(fact) || path_is_false(path) || is_recent(path, fact))
    return path;
  if (is_recent(path, term_not(table, fact)))
    fact = term_boolean(table, false);
  Path *longer = ARENA_NEW(table->arena, Path);
  *longer =
      (Path){.parent = path, .fact = fact, .length = length_of(path) + 1, .skip = skip_after(path)};
  return longer;
}

bool path_is_false(const Path *path) {
  return path && term_is_false(path->fact);
}

const Path *path_common(const Path *left, const Path *right) {
  left = cut_to(left, length_of(right));
  right = cut_to(right, length_of(left));
  while (left && right && left != right) {
    bool may_skip = left->skip != right->skip;
    left = may_skip ? left->skip : left->parent;
    right = may_skip ? right->skip : right->parent;
  }
  return left;
}

TermList path_facts_since(TermTable *table, const Path *path, const Path *base) {
  uint32_t count = length_of(path) - length_of(base);
  TermList facts = {ARENA_ARRAY(table->arena, const Term *, count), count, count};
  for (; path && count > 0; path = path->parent)
    facts.items[--count] = path->fact;
  return facts;
}
