/* proof.h: proves a library robust and free of races for any number of threads and calls.
 *
 * The argument is in sharing.h. It never uses a value that another thread has written, so it needs
 * no invariant of the library, and it cannot prove a class whose robustness rests on one. */
#pragma once

#include "prover/engine/result.h"
#include "prover/explore/client.h"

/* Why there is no proof; NULL if there is one. The client must not be closed. */
const Finding *unbounded_proof(Arena *arena, const Client *client);
