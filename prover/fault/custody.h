/* custody.h: who has each resource on a path.
 *
 * Every doubt counts for the code: what may have been closed or kept is never reported as lost. */
#pragma once

#include "prover/fault/path_state.h"

typedef LIST(const Object *) ObjectList;

void custody_acquire(Search *search, PathState *state, Acquisition acquisition);

/* Releases `object` and what it surely wraps. What else may close with those is given away, so that
 * it is neither lost nor taken for what the method means to close. */
void custody_release(Search *search, PathState *state, const Object *object, Span site);

/* Gives back the latest hold of that kind on `object`. */
void custody_release_hold(Search *search, PathState *state, ResourceKind kind, const Object *object,
                          Span site);

/* Code that is not followed may keep or close `object`, and all that it leads to. */
void custody_give(Search *search, PathState *state, const Object *object);

/* Such code may have given back any lock or permit. */
void custody_doubt_holds(Search *search, PathState *state);

/* A callee has ended. What it acquired, from number `first` on, and did not leave within reach of
 * `roots` is its own fault, and not the caller's. */
void custody_leave_callee(Search *search, PathState *state, uint32_t first, TermList roots);

/* The objects that `roots` lead to, themselves included. */
ObjectList custody_reach(Search *search, PathState state, TermList roots);

bool objects_have(ObjectList objects, const Object *object);

/* Do `roots` lead to a resource that is open? */
bool custody_leads_to_open(Search *search, PathState state, TermList roots);
