/* Gaussian elimination on columns, in integers. Each column carries the combination of the
 * original columns that it now is, so one that is reduced to zeros spells out an equation. */
#include "prover/infer/invariant/relation.h"

#include <glib.h>
#include <stdlib.h>

/* The rows that must agree with an equation beyond those that determine it. */
enum { SPARE_ROWS = 2 };

/* Entries stay below this, so that no step overflows. */
static const int64_t LARGEST_ENTRY = INT32_MAX;

/* An entry for each row, then a coefficient for each original column, then a constant. */
typedef struct Column {
  int64_t *entries;
  uint32_t pivot; /* its first row that is not 0 */
} Column;

typedef struct Elimination {
  RowList rows;
  uint32_t width;
  uint32_t height; /* of a Column */
  LIST(Column) basis;
} Elimination;

static int64_t common_divisor(int64_t left, int64_t right) {
  return right == 0 ? llabs(left) : common_divisor(right, left % right);
}

/* Divides out a common factor. False if an entry is still too large. */
static bool normalise(int64_t *entries, uint32_t count) {
  int64_t divisor = 0;
  for (uint32_t index = 0; index < count && divisor != 1; index++)
    divisor = common_divisor(divisor, entries[index]);
  bool fits = true;
  for (uint32_t index = 0; index < count; index++) {
    entries[index] /= MAX(divisor, 1);
    fits &= llabs(entries[index]) <= LARGEST_ENTRY;
  }
  return fits;
}

/* Makes `entries` 0 in the pivot row of each column of the basis. False if that takes too large
 * numbers. */
static bool reduce(const Elimination *elimination, int64_t *entries) {
  LIST_EACH (column, elimination->basis) {
    int64_t own = entries[column.pivot];
    for (uint32_t index = 0; own != 0 && index < elimination->height; index++)
      entries[index] = entries[index] * column.entries[column.pivot] - column.entries[index] * own;
    if (!normalise(entries, elimination->height))
      return false;
  }
  return true;
}

/* The original column `number`, or for `width` a column of ones. NULL if it has too large entries.
 */
static int64_t *take_column(Arena *arena, const Elimination *elimination, uint32_t number) {
  int64_t *entries = ARENA_ARRAY(arena, int64_t, elimination->height);
  LIST_EACH (row, elimination->rows) {
    entries[row_index] = number == elimination->width ? 1 : row[number];
    if (entries[row_index] > LARGEST_ENTRY || entries[row_index] < -LARGEST_ENTRY)
      return NULL;
  }
  entries[elimination->rows.count + number] = 1;
  return entries;
}

static bool agree_where_used(const int64_t *one, const int64_t *other, const int64_t *coefficients,
                             uint32_t width) {
  for (uint32_t index = 0; index < width; index++) {
    if (coefficients[index] != 0 && one[index] != other[index])
      return false;
  }
  return true;
}

/* Any n points in n dimensions lie on some plane. */
static bool is_supported(const Elimination *elimination, const int64_t *coefficients) {
  uint32_t needed = SPARE_ROWS;
  for (uint32_t index = 0; index < elimination->width; index++)
    needed += coefficients[index] != 0;
  RowList rows = elimination->rows;
  uint32_t different = 0;
  for (uint32_t at = 0; at < rows.count && different < needed; at++) {
    uint32_t first = 0;
    while (!agree_where_used(rows.items[first], rows.items[at], coefficients, elimination->width))
      first++;
    different += first == at;
  }
  return different == needed;
}

RelationList relations_find(Arena *arena, RowList rows, uint32_t width) {
  RelationList relations = {0};
  if (rows.count == 0)
    return relations;
  Elimination elimination = {rows, width, rows.count + width + 1};
  LIST_PUSH(arena, &elimination.basis, (Column){take_column(arena, &elimination, width)});
  for (uint32_t number = 0; number < width; number++) {
    Column column = {take_column(arena, &elimination, number)};
    if (!column.entries || !reduce(&elimination, column.entries))
      continue;
    while (column.pivot < rows.count && column.entries[column.pivot] == 0)
      column.pivot++;
    if (column.pivot < rows.count) {
      LIST_PUSH(arena, &elimination.basis, column);
      continue;
    }
    int64_t *coefficients = column.entries + rows.count;
    int64_t sign = coefficients[number] < 0 ? -1 : 1;
    for (uint32_t index = 0; index <= width; index++)
      coefficients[index] *= sign;
    if (is_supported(&elimination, coefficients))
      LIST_PUSH(arena, &relations, (Relation){coefficients, coefficients[width]});
  }
  return relations;
}
