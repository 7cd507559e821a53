/* verify.h: proves that methods meet their contracts and guarantees.
 *
 * A Verifier serves one sealed program in one process. Each result depends only on
 * the program and the options, not on what was verified before, and lives in the
 * arena that the caller gives. */
#pragma once

#include "core/calculus/contract.h"
#include "prover/engine/result.h"

typedef struct Verifier Verifier;

typedef struct VerifyOptions {
  Guarantee required; /* as if each verified method promised it */
  bool may_run_out_of_memory;
  bool has_exact_integers; /* `--ints=math` */
  bool is_non_null_default;
  bool wants_annotations; /* for `explain` */
  bool infers_invariants; /* and takes them to hold on entry: for `infer`, `check`, `--require` */
  double work_factor;     /* multiplies each limit on steps and on the solver's work; 0 for 1 */
  MethodList distrusted;  /* whose findings are suppressed: no caller may rely on their contracts */
  /* A project's own resources: what an acquirer returns stays open until it is the receiver or an
   * argument of a releaser. */
  MethodList acquirers;
  MethodList releasers;
} VerifyOptions;

Verifier *verifier_new(const Program *program, VerifyOptions options);
void verifier_free(Verifier *verifier);

/* Has `method` code, and something to prove of it: a contract (own, inherited or from
 * its class or a subclass), an annotation in its body, or the required level? */
bool verify_has_obligations(const Verifier *verifier, const Method *method);

Result verify_method(Verifier *verifier, Arena *arena, const Method *method);
Result verify_lemma(Verifier *verifier, Arena *arena, const Lemma *lemma);

/* Proves the predicate's `inv`. */
Result verify_predicate(Verifier *verifier, Arena *arena, const Predicate *predicate);
