/* encoding.h: terms as Z3 terms over the integers.
 *
 * References are integers and floats their ranks. Bit operations and the float
 * operations that round are uninterpreted functions; so is non-linear arithmetic and a
 * large modulus, unless asked for. That only adds models, so a proof carries over, and a
 * countermodel must be checked (model.h). */
#pragma once

#include "prover/solver/theory/quantifier.h"
#include "prover/solver/z3/session.h"

typedef struct Encoding Encoding;

Encoding *encoding_new(Session *session, bool is_nonlinear);
void encoding_free(Encoding *encoding);
bool encoding_is_nonlinear(const Encoding *encoding);

Z3_ast encoding_of(Encoding *encoding, const Term *term);

/* The forms in which the TERM_FORALL `term` is encoded. */
QuantifierList encoding_forms(Encoding *encoding, const Term *term);

/* Says that `term` lies in `range`, even where its constructors would see no need to. */
Z3_ast encoding_within(Encoding *encoding, const Term *term, Range range);

/* What the encoding of an application or of a sequence's item leaves unsaid: the
 * symbol's range, or which item it is. Stated of `term`, or for all its arguments. */
Z3_ast encoding_meaning(Encoding *encoding, const Term *term, bool for_all_arguments);
