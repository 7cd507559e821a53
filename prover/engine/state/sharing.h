/* sharing.h: one term for all closed quantifiers that differ only in the names of their variables.
 *
 * A clause gets new variables each time that it is evaluated. With sharing, one that nothing has
 * affected is the very fact that the path already holds, and needs no search for instances. */
#pragma once

#include "prover/engine/state/proof.h"

/* `term`, with its outermost closed quantifiers replaced by the first that were like them. */
const Term *sharing_quantifiers(Proof *proof, const Term *term);

/* The same for all terms that differ from `term` only in the names of `variables`, and of those
 * that it binds itself. It serves only as a key. */
const Term *sharing_key(Proof *proof, TermList variables, const Term *term);
