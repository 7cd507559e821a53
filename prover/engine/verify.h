/* verify.h: proves that methods meet their contracts and guarantees.
 *
 * A Verifier serves one sealed program in one process. Each result depends only on
 * the program and the options, not on what was verified before, and lives in the
 * arena that the caller gives. */
#pragma once

#include "core/calculus/contract.h"
#include "prover/engine/result.h"
#include "prover/engine/verifier.h"

/* Has `method` code, and something to prove of it: a contract (own, inherited or from
 * its class or a subclass), an annotation in its body, or the required level? */
bool verify_has_obligations(const Verifier *verifier, const Method *method);

Result verify_method(Verifier *verifier, Arena *arena, const Method *method);
Result verify_read_frame(Verifier *verifier, Arena *arena, const ReadFrame *frame);
Result verify_lemma(Verifier *verifier, Arena *arena, const Lemma *lemma);

/* Proves the predicate's `inv`. */
Result verify_predicate(Verifier *verifier, Arena *arena, const Predicate *predicate);
