/* Until inference exists, every method is `unknown`. */
#include "prover/infer/infer.h"

Result infer_method(G_GNUC_UNUSED Verifier *verifier, Arena *arena, const Method *method) {
  Result result = {VERDICT_UNKNOWN, .inference = ARENA_NEW(arena, Inference)};
  LIST_PUSH(arena, &result.findings,
            (Finding){FINDING_UNSUPPORTED, method->name_span, "inference is not implemented"});
  return result;
}

Result infer_faults(Verifier *verifier, Arena *arena, const Method *method) {
  return infer_method(verifier, arena, method);
}

TextList infer_invariants(G_GNUC_UNUSED Verifier *verifier, G_GNUC_UNUSED Arena *arena,
                          G_GNUC_UNUSED const Class *class) {
  return (TextList){0};
}
