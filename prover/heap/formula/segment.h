/* segment.h: cutting a list segment at a member that it is known to hold.
 *
 * A predicate is a *segment* if it has an empty case and a step that recurs once, and if each
 * parameter is one of these:
 *
 *   a start or its end   the empty case equates the two; the step passes the end on, and says
 *                        nothing else of it but that the step's own cell is not there;
 *   a count              it is 0 in the empty case, and a constant more in each step;
 *   a sequence           it is empty there, and one item and then the rest's in the step;
 *   any other            the empty case says nothing of it.
 *
 * A derivation can then be cut after any number of steps, and both parts are derivations. So the
 * rule needs no search for an induction. It applies if one sequence lists the cells' addresses. */
#pragma once

#include "prover/heap/formula/sequent.h"

/* If the instance at `position` is a segment whose sequence is known to have `address`, sets `*cut`
 * to the sequent with two segments in its place, of which the second starts there. */
bool segment_cut_at(HeapProver *prover, const Sequent *sequent, uint32_t position,
                    const Term *address, Sequent *cut);

/* If `chunk` is such a segment: that no member is null. */
const Term *segment_members_exist(HeapProver *prover, Chunk chunk);

/* Two segments make one, for all `parameters`, if `outside` lies outside the first. */
typedef struct SegmentJoin {
  TermList parameters;
  SymbolicHeap premise;
  SymbolicHeap conclusion;
  LocationList outside;
} SegmentJoin;

/* False unless `definition` is such a segment, and its step passes on each other parameter. */
bool segment_join(HeapProver *prover, const Definition *definition, SegmentJoin *join);
