/* sequential.h: the class as its own specification: what its calls do when one thread makes them.
 *
 * It is an automaton, built as far as it is asked about. Two orders of calls that leave the same
 * heap lead to one state. State 0 has the object as it was made. */
#pragma once

#include "prover/explore/client.h"

typedef struct Sequential Sequential;

typedef struct SequentialStep {
  Name outcome; /* NULL if the call blocks or spins, or if there is an obstacle */
  uint32_t next;
} SequentialStep;

Sequential *sequential_new(const Client *client, uint32_t maker);
void sequential_free(Sequential *sequential);

SequentialStep sequential_step(Sequential *sequential, uint32_t state, uint32_t operation);

/* Why some step is not known, or NULL: code that cannot run, or runs that do not repeat. */
const Unsupported *sequential_obstacle(const Sequential *sequential);
