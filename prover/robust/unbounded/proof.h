/* proof.h: proves a library robust and free of races for any number of threads and calls.
 *
 * Every path of every call that a client can make (surface.h) is followed, with each value of
 * another thread taken to be arbitrary (path.h). That gives an automaton of events (automaton.h),
 * and the locks (locks.h). An induction over the events of an execution does the rest
 * (induction.h). */
#pragma once

#include "prover/robust/unbounded/facts.h"

typedef struct ProofRequest {
  const Client *client; /* not closed; see `proof_follows` */
  const Facts *facts;   /* they are taken to be true */
  /* May a client use the member `pkg.Class.name` of the library's class? NULL for all. */
  bool (*selects)(const char *qualified_name, void *context);
  void *context;
} ProofRequest;

/* The client's program must have the public members of each such class: one that is given, or has a
 * source that is not the JDK's. */
bool proof_follows(const Class *class);

/* What each proof takes for granted of the client. */
const char *unbounded_client_assumption(Arena *arena, const Client *client);

/* Why there is no proof; NULL if there is one. */
const Finding *unbounded_proof(Arena *arena, const ProofRequest *request);
