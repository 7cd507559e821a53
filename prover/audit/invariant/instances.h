/* instances.h: the invariant, as a run assumes it and owes it.
 *
 * It holds of each object that is *published*: returned, thrown, stored in the heap, or passed to
 * code that is not followed. Each time a client gives up control, it is assumed of the objects that
 * the run touches. It is owed of one arbitrary object of each class, and so of all. */
#pragma once

#include "prover/audit/run.h"

Instances *instances_new(Run *run);

/* Forgets what a client may change while it has control. */
State instances_forget(Run *run, State state);

/* Is that the change that `instances_forget` made? */
bool instances_is_clients(const Run *run, Change change);

/* Adds that the invariant holds in `state`. */
State instances_assume(Run *run, State state);

/* What each clause demands of `state`, in their order. */
TermList instances_goals(Run *run, State state);

/* The code has `object`, which is a `class`; or uses `place`. */
State instances_meet(Run *run, State state, const Term *object, const Class *class);
State instances_touch(Run *run, State state, Place place);

State instances_note_new(Run *run, State state, const Term *object);
State instances_note_write(Run *run, State state, Place place, const Term *value);

/* `value` may be NULL, or of any sort. */
State instances_publish(Run *run, State state, const Term *value);

/* Adds to `after` that what was published in `before` still is, and notes the objects that came to
 * be in between. */
State instances_carry_over(Run *run, State after, const Memory *before, Range born);

/* May a change of `field`, which is NULL for any, break the invariant? */
bool instances_depend_on(const Run *run, const Field *field);
