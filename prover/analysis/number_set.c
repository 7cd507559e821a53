#include "prover/analysis/number_set.h"

#include <glib.h>
#include <string.h>

enum { WORD_BITS = 64 };

struct NumberGroup {
  uint32_t word_count;
  uint64_t words[];
};

struct NumberTable {
  Arena *arena;
  GHashTable *groups;
  NumberGroup *scratch;
};

static size_t size_of(const NumberGroup *group) {
  return sizeof *group + group->word_count * sizeof *group->words;
}

static guint hash_group(const void *key) {
  const NumberGroup *group = key;
  uint64_t hash = 0;
  for (uint32_t index = 0; index < group->word_count; index++)
    hash = (hash ^ hash >> 32 ^ group->words[index]) * UINT64_C(0x9E3779B97F4A7C15);
  return (guint)(hash >> 32);
}

static gboolean groups_equal(const void *left, const void *right) {
  return memcmp(left, right, size_of(left)) == 0;
}

NumberTable *number_table_new(Arena *arena, uint32_t limit) {
  NumberGroup header = {.word_count = limit / WORD_BITS + 1};
  NumberTable *table = ARENA_NEW(arena, NumberTable);
  *table = (NumberTable){.arena = arena,
                         .groups = g_hash_table_new(hash_group, groups_equal),
                         .scratch = arena_allocate(arena, size_of(&header))};
  table->scratch->word_count = header.word_count;
  return table;
}

void number_table_free(NumberTable *table) {
  g_hash_table_destroy(table->groups);
}

/* The union of two groups, either of which may be NULL, and of `more`. */
static const NumberGroup *group_of(NumberTable *table, const NumberGroup *left,
                                   const NumberGroup *right, NumberList more) {
  if (more.count == 0 && (!left || !right || left == right))
    return left ? left : right;
  NumberGroup *scratch = table->scratch;
  for (uint32_t index = 0; index < scratch->word_count; index++)
    scratch->words[index] = (left ? left->words[index] : 0) | (right ? right->words[index] : 0);
  LIST_EACH (number, more)
    scratch->words[number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
  NumberGroup *group = g_hash_table_lookup(table->groups, scratch);
  if (!group) {
    group = arena_copy(table->arena, scratch, size_of(scratch));
    g_hash_table_add(table->groups, group);
  }
  return group;
}

/* Writes to `merged` the numbers of both lists that `group` lacks. */
static void merge_listed(NumberList left, NumberList right, const NumberGroup *group,
                         NumberList *merged) {
  uint32_t at_left = 0;
  uint32_t at_right = 0;
  while (at_left < left.count || at_right < right.count) {
    uint32_t from_left = at_left < left.count ? left.items[at_left] : UINT32_MAX;
    uint32_t from_right = at_right < right.count ? right.items[at_right] : UINT32_MAX;
    uint32_t least = MIN(from_left, from_right);
    at_left += from_left == least;
    at_right += from_right == least;
    if (!number_group_has(group, least))
      merged->items[merged->count++] = least;
  }
}

NumberSet number_set_union(NumberTable *table, NumberSet left, NumberSet right) {
  if (number_set_is_empty(right))
    return left;
  const NumberGroup *group = group_of(table, left.group, right.group, (NumberList){0});
  uint32_t room[2 * NUMBER_SET_MOST_LISTED];
  NumberList merged = {.items = room};
  merge_listed(left.listed, right.listed, group, &merged);
  if (merged.count > NUMBER_SET_MOST_LISTED)
    return (NumberSet){.group = group_of(table, group, NULL, merged)};
  if (group == left.group && merged.count == left.listed.count)
    return left;
  return (NumberSet){.group = group, .listed = LIST_COPY(table->arena, merged)};
}

NumberSet number_set_with(NumberTable *table, NumberSet set, uint32_t number) {
  return number_set_union(table, set, (NumberSet){.listed = {.items = &number, .count = 1}});
}

bool number_group_has(const NumberGroup *group, uint32_t number) {
  return group && group->words[number / WORD_BITS] >> number % WORD_BITS & 1;
}

bool number_set_has(NumberSet set, uint32_t number) {
  LIST_EACH (listed, set.listed) {
    if (listed == number)
      return true;
  }
  return number_group_has(set.group, number);
}

bool number_set_is_empty(NumberSet set) {
  return !set.group && set.listed.count == 0;
}

NumberList number_group_members(Arena *arena, const NumberGroup *group) {
  NumberList members = {0};
  for (uint32_t number = 0; group && number < group->word_count * WORD_BITS; number++) {
    if (number_group_has(group, number))
      LIST_PUSH(arena, &members, number);
  }
  return members;
}
