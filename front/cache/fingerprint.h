/* fingerprint.h: a digest of one part of a program, which stays the same when the part moves.
 *
 * It covers all that the prover can read of the part. Another declaration counts only by its name.
 * A span counts by its place within an *extent*, a stretch of source that counts by its text. So
 * parts with equal digests have extents that correspond one to one, and a place in one can be found
 * again in the other. */
#pragma once

#include "front/cache/stable_names.h"

typedef struct Fingerprint {
  Digest digest;
  LIST(Span) extents;
  /* The declarations that it names, some of them more than once. */
  ClassList classes;
  FieldList fields;
  MethodList methods;
} Fingerprint;

/* The class with its invariants, predicates and lemmas. Of its members it names only `fields`. */
Fingerprint fingerprint_of_class(Arena *arena, const StableNames *names, const Class *class,
                                 FieldList fields);

Fingerprint fingerprint_of_field(Arena *arena, const StableNames *names, const Field *field);

/* The method's signature, modifiers and contract, and whether it has a body. */
Fingerprint fingerprint_of_heading(Arena *arena, const StableNames *names, const Method *method);

Fingerprint fingerprint_of_body(Arena *arena, const StableNames *names, const Method *method);

Fingerprint fingerprint_of_formulas(Arena *arena, const StableNames *names, FormulaList formulas);
