#include "prover/engine/verifier.h"

#include <math.h>

Verifier *verifier_new(const Program *program, VerifyOptions options, const Inferrer *inferrer) {
  Arena *arena = arena_new();
  Verifier *verifier = ARENA_NEW(arena, Verifier);
  *verifier = (Verifier){
      .program = program,
      .analysis = analysis_new(program, options),
      .inferrer = inferrer,
      .arena = arena,
      .solver_context = solver_context_new(),
      .theorems = g_hash_table_new(NULL, NULL),
      .static_invariants = g_hash_table_new(NULL, NULL),
      .finishing = g_hash_table_new(NULL, NULL),
      .summaries = g_hash_table_new(NULL, NULL),
      .containment = memo_new(),
      .class_invariants = g_hash_table_new(NULL, NULL),
  };
  if (options.work_factor > 0)
    solver_context_meter(verifier->solver_context)->work_factor = options.work_factor;
  return verifier;
}

void verifier_free(Verifier *verifier) {
  g_hash_table_destroy(verifier->theorems);
  g_hash_table_destroy(verifier->static_invariants);
  g_hash_table_destroy(verifier->finishing);
  g_hash_table_destroy(verifier->summaries);
  g_hash_table_destroy(verifier->containment);
  g_hash_table_destroy(verifier->class_invariants);
  solver_context_free(verifier->solver_context);
  analysis_free(verifier->analysis);
  arena_free(verifier->arena);
}

uint64_t verifier_scaled(const Verifier *verifier, uint64_t limit) {
  double factor = solver_context_meter(verifier->solver_context)->work_factor;
  return (uint64_t)ceil((double)limit * factor);
}
