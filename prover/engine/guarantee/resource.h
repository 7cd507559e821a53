/* resource.h: `noleak`. A resource is a token in the state that cannot be dropped.
 *
 * Resources are followed in a run of their own (PURPOSE_RESOURCES), which looks into every
 * callee that may touch one. */
#pragma once

#include "prover/engine/guarantee/checked_case.h"

State resource_acquire(Proof *proof, State state, Resource resource);

/* Is it a native block? Its object is then no reference. */
bool resource_is_block(Resource resource);

/* Adds a token like `service` for each method that must be called on an object of its type. */
State resource_acquire_service(Proof *proof, State state, Resource service);

/* Adds the tokens of the parameters that the method under proof owns. */
State resource_acquire_parameters(Proof *proof, State entry, const Site *site);

/* The value of `state`, of static `type`, is a resource unless it is known to have existed
 * at `clock`. */
State resource_acquire_result(Proof *proof, State state, Type type, Integer clock,
                              const Site *site);

/* Likewise what a callee has left at `place`. */
State resource_acquire_stored(Proof *proof, State state, Place place, Integer clock,
                              const Site *site);

/* Takes away the token of `object` that stands for closing it, where `guard` holds. */
State resource_drop(Proof *proof, State state, const Term *object, const Term *guard);

/* Likewise the one that stands for calling `ending` on it. */
State resource_end(Proof *proof, State state, const Term *object, const char *ending,
                   const Term *guard);

/* Someone else now answers for `object`, as far as `type` tells what it needs. */
State resource_hand_over(Proof *proof, State state, const Term *object, Type type);

/* Do the two references name one file? */
const Term *resource_is_same_file(Proof *proof, const Term *one, const Term *other);

bool resources_have_kind(State state, ResourceKind kind);

/* What runs next in `state` may delete a file. */
void resources_note_deletion(Proof *proof, State state);

/* Releases `object`, which is a `class`, and what closing it is sure to release with no given code
 * run. */
State resource_release(Proof *proof, State state, const Term *object, const Class *class);

/* `object` is now in the collection whose version is at `keeper`, if `is_kept` holds. */
State resource_keep(Proof *proof, State state, const Term *object, Place keeper,
                    const Term *is_kept);

/* That collection has changed since `before`, but has lost nothing. */
State resource_still_kept(Proof *proof, State state, Place keeper, const Memory *before);

void resources_check_exit(Proof *proof, const CheckedCase *checked, State exit);

/* A callee that began in `start` guarantees `noleak`, so what it acquired and did not hand on
 * is released. */
State resources_trust(Proof *proof, State exit, State start, Integer clock);

const Term *resources_some_open(Proof *proof, State state);

/* When is `object` as old as the baseline, or reachable from an object that is? */
const Term *resource_is_held(Proof *proof, State state, Baseline baseline, const Term *object);

/* At the end of a class initialiser, each open resource from `first` on must be held. */
void resources_check_initialiser(Proof *proof, State end, uint32_t first, Baseline baseline);

/* At the end of a loop's round, none of the resources from `first` on may be open. */
void resources_check_round(Proof *proof, State end, uint32_t first, Baseline baseline);
