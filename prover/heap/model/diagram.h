/* diagram.h: reduced ordered binary decision diagrams.
 *
 * Variables are known by their levels, 0 being the first that is tested. Equal functions are the
 * same Diagram. Once the table is full, all results are meaningless. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct DiagramTable DiagramTable;
typedef uint32_t Diagram;

enum { DIAGRAM_FALSE = 0, DIAGRAM_TRUE = 1 };

/* It is full after `most_steps` operations on nodes. */
DiagramTable *diagram_table_new(uint32_t most_steps);
void diagram_table_free(DiagramTable *table);
bool diagram_table_is_full(const DiagramTable *table);

Diagram diagram_variable(DiagramTable *table, uint32_t level);
Diagram diagram_if(DiagramTable *table, Diagram condition, Diagram then, Diagram otherwise);
Diagram diagram_not(DiagramTable *table, Diagram operand);
Diagram diagram_and(DiagramTable *table, Diagram left, Diagram right);
Diagram diagram_or(DiagramTable *table, Diagram left, Diagram right);
Diagram diagram_equal(DiagramTable *table, Diagram left, Diagram right);

/* In place of a Diagram: the variable may have either value. */
enum { DIAGRAM_EITHER = INT32_MAX };

/* Puts `replacements[level]` in the place of each variable, all at once. Those from `count` on
 * may have either value. */
Diagram diagram_replace(DiagramTable *table, Diagram diagram, const Diagram *replacements,
                        uint32_t count);
