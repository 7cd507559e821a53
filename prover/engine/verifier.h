/* verifier.h: what all the proofs of one program share within one process. */
#pragma once

#include "prover/analysis/analysis.h"
#include "prover/engine/call/behaviour.h"
#include "prover/engine/result.h"
#include "prover/solver/solver.h"

typedef struct ClassInvariants ClassInvariants;
typedef struct Proof Proof;

typedef struct Verifier Verifier;

/* What the engine asks about code that has no contracts. prover/infer answers, by proofs of its
 * own, so the engine knows it only through this. */
typedef struct Inferrer {
  /* What `proof` may take a direct call of `method` to do. NULL if it has no summary to go by. */
  const Behaviour *(*summary_for)(Proof *proof, const Method *method);
  Handover (*handover_of)(Proof *proof, const SkippedCode *code);
  /* Of `noleak`, for one class initialiser apart from those that it sets off. */
  Verdict (*initialiser_verdict)(Verifier *verifier, const Method *initializer);
  const ClassInvariants *(*invariants_of)(Verifier *verifier, const Class *class);
} Inferrer;

struct Verifier {
  const Program *program;
  Analysis *analysis;
  const Inferrer *inferrer;
  Arena *arena;
  SolverContext *solver_context;
  struct SummaryExchange *exchange; /* borrowed; NULL unless workers share their summaries */

  /* Worked out on first need, by the modules that they are named after. */
  GHashTable *theorems;
  GHashTable *static_invariants;
  GHashTable *finishing;
  GHashTable *summaries;
  GHashTable *containment;
  GHashTable *class_invariants;
};

Verifier *verifier_new(const Program *program, VerifyOptions options, const Inferrer *inferrer);
void verifier_free(Verifier *verifier);

/* A limit on steps or on the solver's work, times `work_factor`. */
uint64_t verifier_scaled(const Verifier *verifier, uint64_t limit);
