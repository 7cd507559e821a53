/* relation.h: the linear equations that hold between the columns of a table of integers. */
#pragma once

#include "core/base/list.h"

/* The sum of `coefficients[i] * row[i]`, plus `constant`, is 0 in every row. The coefficients have
 * no common divisor, and the last that is not 0 is positive. */
typedef struct Relation {
  const int64_t *coefficients;
  int64_t constant;
} Relation;

typedef LIST(Relation) RelationList;
typedef LIST(const int64_t *) RowList;

/* One equation for each column that those before it determine. An equation counts only if there
 * are more different rows than it takes to fit one by chance. */
RelationList relations_find(Arena *arena, RowList rows, uint32_t width);
