#include "prover/heap/formula/aliases.h"

static size_t used_size(const Aliases *aliases) {
  return offsetof(Aliases, items) + (size_t)aliases->count * sizeof(Alias);
}

void aliases_start(Aliases *aliases, TermTable *terms) {
  aliases->count = 1;
  aliases->is_false = false;
  aliases->is_lossy = false;
  aliases->items[ALIAS_NULL] = (Alias){.term = term_null(terms), .leader = ALIAS_NULL};
}

void aliases_load(Aliases *aliases, const Aliases *from) {
  memcpy(aliases, from, used_size(from));
}

const Aliases *aliases_keep(Arena *arena, const Aliases *aliases) {
  return arena_copy(arena, aliases, used_size(aliases));
}

int aliases_find(const Aliases *aliases, const Term *term) {
  for (int at = 0; at < aliases->count; at++) {
    if (aliases->items[at].term == term)
      return aliases->items[at].leader;
  }
  return ALIAS_NONE;
}

int aliases_enter(Aliases *aliases, const Term *term) {
  int known = aliases_find(aliases, term);
  if (known != ALIAS_NONE)
    return known;
  if (aliases->count == ALIASES_CAPACITY) {
    aliases->is_lossy = true;
    return ALIAS_NONE;
  }
  aliases->items[aliases->count] = (Alias){.term = term, .leader = aliases->count};
  return aliases->count++;
}

static bool has_bit(const Alias *alias, int entry) {
  return alias->apart[entry / 64] >> (entry % 64) & 1;
}

static void set_bit(Alias *alias, int entry) {
  alias->apart[entry / 64] |= (uint64_t)1 << (entry % 64);
}

bool aliases_are_merged(const Aliases *aliases, int left, int right) {
  return left != ALIAS_NONE && right != ALIAS_NONE &&
         aliases->items[left].leader == aliases->items[right].leader;
}

bool aliases_are_apart(const Aliases *aliases, int left, int right) {
  if (left == ALIAS_NONE || right == ALIAS_NONE || aliases_are_merged(aliases, left, right))
    return false;
  int low = MIN(aliases->items[left].leader, aliases->items[right].leader);
  int high = MAX(aliases->items[left].leader, aliases->items[right].leader);
  LayoutSet excluded = low == ALIAS_NULL ? ~(LayoutSet)0 : aliases->items[low].held;
  return (aliases->items[high].held & excluded) || has_bit(&aliases->items[low], high);
}

/* The older leader leads on, so that null always leads its class. */
void aliases_merge(Aliases *aliases, int left, int right) {
  if (left == ALIAS_NONE || right == ALIAS_NONE || aliases_are_merged(aliases, left, right))
    return;
  aliases->is_false |= aliases_are_apart(aliases, left, right);
  int winner = MIN(aliases->items[left].leader, aliases->items[right].leader);
  int loser = MAX(aliases->items[left].leader, aliases->items[right].leader);
  aliases->items[winner].held |= aliases->items[loser].held;
  for (int at = 0; at < aliases->count; at++) {
    Alias *alias = &aliases->items[at];
    if (alias->leader == loser)
      alias->leader = winner;
    if (has_bit(&aliases->items[loser], at)) {
      set_bit(alias, winner);
      set_bit(&aliases->items[winner], at);
    }
  }
}

void aliases_separate(Aliases *aliases, int left, int right) {
  if (left == ALIAS_NONE || right == ALIAS_NONE)
    return;
  left = aliases->items[left].leader;
  right = aliases->items[right].leader;
  aliases->is_false |= left == right;
  set_bit(&aliases->items[left], right);
  set_bit(&aliases->items[right], left);
}

void aliases_hold(Aliases *aliases, int entry, LayoutSet layouts) {
  if (entry == ALIAS_NONE || !layouts)
    return;
  int leader = aliases->items[entry].leader;
  aliases->is_false |= leader == ALIAS_NULL || (aliases->items[leader].held & layouts);
  aliases->items[leader].held |= layouts;
}

void aliases_spell_out(Aliases *aliases, int entry) {
  for (int other = 0; other < aliases->count; other++) {
    if (aliases->items[other].leader == other && aliases_are_apart(aliases, entry, other))
      aliases_separate(aliases, entry, other);
  }
}

void aliases_assume(Aliases *aliases, Literal literal) {
  int left = aliases_enter(aliases, literal.left);
  int right = aliases_enter(aliases, literal.right);
  if (literal.is_equal)
    aliases_merge(aliases, left, right);
  else
    aliases_separate(aliases, left, right);
}

bool aliases_are_equal(const Aliases *aliases, const Term *left, const Term *right) {
  return left == right ||
         aliases_are_merged(aliases, aliases_find(aliases, left), aliases_find(aliases, right));
}

bool aliases_are_distinct(const Aliases *aliases, const Term *left, const Term *right) {
  return aliases_are_apart(aliases, aliases_find(aliases, left), aliases_find(aliases, right));
}

const Term *aliases_canonical(const Aliases *aliases, const Term *term) {
  int leader = aliases_find(aliases, term);
  return leader == ALIAS_NONE ? term : aliases->items[leader].term;
}
