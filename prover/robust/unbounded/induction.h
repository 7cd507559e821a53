/* induction.h: proves that no execution which follows an automaton has a race or a cycle.
 *
 * Take a least execution under RC20 that has either. Without one event it is sequentially
 * consistent, so invariants of such runs apply. After Margalit and Lahav, that event then races, or
 * else it can miss the latest write to its location, though that write is before its thread in the
 * sequential order.
 *
 * The invariant is the largest set of claims (claims.h) that each new event preserves. Z3 is asked
 * for a step that breaks one, for each pair of location classes: that of the access which a claim
 * speaks of, and that of the new event. Each claim that such a step breaks is given up, until none
 * does. All claims hold of the empty execution. The invariant must then exclude both faults, and
 * show that each publication carries its objects (sharing.h). */
#pragma once

#include "prover/robust/unbounded/automaton.h"

/* Why there is no proof, in static text; with no reason if there is one. */
Unsupported induction_over_events(const Automaton *automaton);
