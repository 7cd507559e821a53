/* fingerprint.h: a digest of one part of a program, which stays the same when the part moves.
 *
 * It covers all that the prover can read of the part. A class or a field counts by its number,
 * which the fingerprint of the declarations fixes. A span counts by its place within an *extent*,
 * a stretch of source that counts by its text. So parts with equal digests have extents that
 * correspond one to one, and a place in one can be found again in the other. */
#pragma once

#include "core/calculus/program.h"
#include "front/cache/digest.h"

typedef struct Fingerprint {
  Digest digest;
  LIST(Span) extents;
  MethodList named; /* that it calls or overrides, whose headings are not in the digest */
} Fingerprint;

/* Every class with its fields, invariants, predicates and lemmas, but without its methods. */
Fingerprint fingerprint_of_declarations(Arena *arena, const Program *program);

/* The method's signature, modifiers and contract, and whether it has a body. */
Fingerprint fingerprint_of_heading(Arena *arena, const Method *method);

Fingerprint fingerprint_of_body(Arena *arena, const Method *method);

/* Adds what tells `method` from the others of its program. */
void fingerprint_add_identity(Hasher *hasher, const Method *method);
