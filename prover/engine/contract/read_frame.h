/* read_frame.h: `accessible` clauses, which carry a value over changes that it does not depend on.
 *
 *    Pre(o) in M      no change from M to M' touches the frame of o, as it is in M
 *   -------------------------------------------------------------------------------- READ FRAME
 *    f(o) in M'  =  f(o) in M
 *
 * `f` is an invariant, a model field or a pure method. `Pre` is the invariant of `o`, and the
 * precondition of a method. `M` is any of the memories in which a contract may have spoken.
 *
 * The clause of a method is checked with each of its reads. The clause of an invariant or a model
 * field has a proof of its own, and is used only if that succeeds. */
#pragma once

#include "prover/engine/contract/evaluate.h"

/* The clause under proof, of `self`. */
typedef struct FrameCheck {
  const ReadFrame *frame;
  const Term *self;
  const struct FrameCheck *outer; /* the check that needed this one, or NULL */
} FrameCheck;

Result read_frame_prove(Verifier *verifier, Arena *arena, const ReadFrame *frame);

/* Has the invariant of some object of `class` such a clause? */
bool read_frame_binds_invariant(const Analysis *analysis, const Class *class);

/* Each adds the facts of the rule for a `value` that was worked out in the evaluator's memory.
 * `class` is the static class of the object. */
void read_frame_link_invariant(Evaluator *evaluator, const Term *object, const Class *class,
                               const Term *value);
void read_frame_link_field(Evaluator *evaluator, Place place, const Class *class,
                           const Term *value);

/* For a pure method: the evaluator for `ancestor`, and when nothing in `set` has changed since. */
Evaluator read_frame_evaluator(Proof *proof, Ancestor ancestor, Byproducts *byproducts);
const Term *read_frame_is_untouched(Proof *proof, Ancestor ancestor, const Term *set,
                                    TermList arguments);
