#include "prover/engine/result.h"

const char *verdict_name(Verdict verdict) {
  static const char *const NAMES[] = {
      [VERDICT_PROVED] = "proved",
      [VERDICT_UNKNOWN] = "unknown",
      [VERDICT_FAILED] = "failed",
  };
  return NAMES[verdict];
}

const char *finding_kind_name(FindingKind kind) {
  static const char *const NAMES[] = {
      [FINDING_PRECONDITION] = "precondition",
      [FINDING_POSTCONDITION] = "postcondition",
      [FINDING_ASSERTION] = "assertion",
      [FINDING_EXCEPTION] = "exception",
      [FINDING_INVARIANT] = "invariant",
      [FINDING_LOOP_INVARIANT] = "loop-invariant",
      [FINDING_TERMINATION] = "termination",
      [FINDING_PERMISSION] = "permission",
      [FINDING_FRAME] = "frame",
      [FINDING_LEAK] = "leak",
      [FINDING_RELAXED] = "relaxed",
      [FINDING_STRONG] = "strong",
      [FINDING_LEMMA] = "lemma",
      [FINDING_VACUOUS] = "vacuous",
      [FINDING_UNSUPPORTED] = "unsupported",
      [FINDING_LIMIT] = "limit",
  };
  return NAMES[kind];
}
