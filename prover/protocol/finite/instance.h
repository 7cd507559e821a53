/* instance.h: a protocol with a size for each sort, and the values of terms in it.
 *
 * Elements are numbered from 0; false is 0 and true is 1. A state is an array of cells, one for
 * each function and tuple of arguments, with the last argument varying fastest. The cells of
 * choices follow those of the state. */
#pragma once

#include "prover/protocol/attempt.h"

typedef uint8_t Element;

enum { ELEMENT_UNKNOWN = UINT8_MAX };

typedef struct Sizes {
  uint8_t of[PROTOCOL_MOST_SORTS];
} Sizes;

typedef struct Instance {
  Sizes sizes;
  uint32_t largest;     /* size of a sort, the booleans included */
  uint32_t *first_cell; /* by function */
  uint32_t state_cells;
  uint32_t all_cells;
  uint8_t *cell_sizes; /* how many values each cell can have */
  bool *is_constant;   /* by cell: it is in the state, and nothing assigns it */
} Instance;

/* `size` for each sort that is not enumerated. */
Sizes sizes_uniform(const Protocol *protocol, uint32_t size);

/* The one instance with these sizes, or NULL if it is too large. */
const Instance *instance_of(Attempt *attempt, Sizes sizes);

static inline uint32_t instance_size(const Instance *instance, Sort sort) {
  return sort == SORT_BOOLEAN ? 2 : instance->sizes.of[sort_number(sort)];
}

/* How many tuples the variables range over, or UINT32_MAX if more. */
uint32_t instance_tuples(const Instance *instance, TermList variables);

/* Binds the variables to each tuple in turn, in the order of cells:
 *
 *   tuple_first(attempt, variables);
 *   do { ... } while (tuple_next(attempt, instance, variables));
 */
void tuple_first(Attempt *attempt, TermList variables);
bool tuple_next(Attempt *attempt, const Instance *instance, TermList variables);

static inline Element tuple_element(const Attempt *attempt, const Term *variable) {
  return attempt->bindings->data[variable->symbol->id];
}

/* Evaluates in three values, since cells may be ELEMENT_UNKNOWN. */
typedef struct Evaluator {
  Attempt *attempt;
  const Instance *instance;
  const Element *cells;
  bool is_thorough; /* looks past an unknown operand for one that decides */
  uint32_t wanted;  /* after ELEMENT_UNKNOWN: a cell on which the value depends */
} Evaluator;

/* The value means nothing if the attempt is spent afterwards. */
Element instance_evaluate(Evaluator *evaluator, const Term *term);

/* The first property that is false in `state`, or NULL. */
const Property *instance_violation(Attempt *attempt, const Instance *instance,
                                   const Element *state);
