/* declarations.h: the fingerprints of a whole program, and what each declaration leads to.
 *
 * A body stands for its own code, and for each declaration that it names, that those name, and so
 * on. A method that can be overridden brings in all that have its selector. A class brings in only
 * those of its fields that matter to code which does not name them. */
#pragma once

#include "front/cache/anchor.h"
#include "front/cache/support.h"
#include "prover/analysis/options.h"

typedef struct Declarations Declarations;

Declarations *declarations_new(const Program *program, VerifyOptions options);
void declarations_free(Declarations *declarations);

const StableNames *declarations_names(const Declarations *declarations);

/* It knows the extents of every fingerprint. */
const AnchorTable *declarations_anchors(const Declarations *declarations);

/* Of everything. Two programs with the same digest differ only in where their parts are. */
Digest declarations_digest(const Declarations *declarations);

/* What may bear on any proof, unnamed: the invariants, predicates and lemmas that users wrote, and
 * what an exception can hold. */
Support declarations_shared(Declarations *declarations);

/* For DEPENDS_ON_BODY, HEADING, CLASS, FIELD, METHODS and FIELDS. */
Support declarations_support(Declarations *declarations, Dependency dependency);

/* For the first four of those, and otherwise NULL. */
const Fingerprint *declarations_fingerprint(const Declarations *declarations,
                                            Dependency dependency);
