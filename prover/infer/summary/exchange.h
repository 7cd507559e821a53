/* exchange.h: summaries that forked workers pass to each other, in memory that they share.
 *
 * A summary depends only on the program and the options, so it does not matter who made it. It
 * points into the program, which the workers inherit. */
#pragma once

#include "prover/engine/call/behaviour.h"

typedef struct SummaryExchange SummaryExchange;

/* To be made before the fork. NULL if the system refuses the memory. */
SummaryExchange *exchange_new(Analysis *analysis);
void exchange_free(SummaryExchange *exchange);

/* `summary` is NULL if the method has none. An offer that does not fit is dropped. */
void exchange_offer(SummaryExchange *exchange, const Method *method, const Behaviour *summary);

/* False if no worker has offered one. The summary is made in `arena`. */
bool exchange_take(const SummaryExchange *exchange, Arena *arena, const Method *method,
                   const Behaviour **summary);
