/* number_set.h: immutable sets of small numbers, such as those of fields.
 *
 * In a large program most methods reach much the same code. So a set is a large group, which many
 * sets share, and a few numbers beside it. */
#pragma once

#include "core/base/list.h"

#include <stdbool.h>

/* The most numbers that a set lists beside its group. */
enum { NUMBER_SET_MOST_LISTED = 32 };

typedef LIST(uint32_t) NumberList;

/* Equal groups of one table are the same pointer. */
typedef struct NumberGroup NumberGroup;

/* A zeroed set is empty. */
typedef struct NumberSet {
  const NumberGroup *group; /* or NULL */
  NumberList listed;        /* ascending, and none of them in the group */
} NumberSet;

/* Owns the sets, whose numbers are below `limit`. */
typedef struct NumberTable NumberTable;

NumberTable *number_table_new(Arena *arena, uint32_t limit);
void number_table_free(NumberTable *table);

NumberSet number_set_with(NumberTable *table, NumberSet set, uint32_t number);
NumberSet number_set_union(NumberTable *table, NumberSet left, NumberSet right);
bool number_set_has(NumberSet set, uint32_t number);
bool number_set_is_empty(NumberSet set);

bool number_group_has(const NumberGroup *group, uint32_t number);

/* In ascending order. */
NumberList number_group_members(Arena *arena, const NumberGroup *group);
