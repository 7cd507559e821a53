/* attempt.h: what all parts of the work on one protocol share.
 *
 * Work is counted in units of about one evaluated operator, and random choices have a fixed seed,
 * so an attempt repeats exactly, unless its time runs out. */
#pragma once

#include "prover/protocol/protocol.h"
#include "prover/solver/first_order.h"

#include <time.h>

typedef void ActivityListener(void *context, const char *activity);

typedef struct Attempt {
  const Protocol *protocol;
  Arena *arena;
  FirstOrder *logic;
  GRand *random;
  uint64_t work;
  uint64_t most_work;
  clock_t deadline;   /* in processor time; 0 for none */
  uint64_t next_look; /* the work at which the clock is read again */
  bool is_late;
  bool *has_run;        /* by action: has a run from a first state taken it? */
  GByteArray *bindings; /* by symbol id: the element that a variable stands for */
  LIST(const struct Instance *) instances;
  ActivityListener *listener; /* or NULL */
  void *listener_context;
} Attempt;

/* It allocates in the arena of the protocol's terms. No work is allowed until `most_work` is set.
 */
Attempt attempt_new(const Protocol *protocol);
void attempt_free(Attempt *attempt);

static inline bool attempt_is_spent(const Attempt *attempt) {
  return attempt->work >= attempt->most_work;
}

/* Has the deadline passed? Then no more work is allowed. */
bool attempt_is_late(Attempt *attempt);

/* `query_check`, charged to the attempt. `limit` is in the solver's units. */
QueryAnswer attempt_check(Attempt *attempt, Query *query, TermList assumptions, unsigned limit);

/* Tells the listener what is going on. */
__attribute__((format(printf, 2, 3))) void attempt_announce(const Attempt *attempt,
                                                            const char *format, ...);
