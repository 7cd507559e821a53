#include "prover/engine/result.h"

#include <string.h>

const char *verdict_name(Verdict verdict) {
  static const char *const NAMES[] = {
      [VERDICT_PROVED] = "proved",
      [VERDICT_BOUNDED] = "bounded",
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
      [FINDING_LOST_EXCEPTION] = "lost-exception",
      [FINDING_REGRESSION] = "regression",
      [FINDING_LINEARIZABILITY] = "linearizability",
      [FINDING_DEADLOCK] = "deadlock",
      [FINDING_ROBUSTNESS] = "robustness",
      [FINDING_RACE] = "race",
      [FINDING_SAFETY] = "safety",
      [FINDING_IN_BOUNDS] = "in-bounds",
      [FINDING_ALLOCATED] = "allocated",
      [FINDING_INITIALISED] = "initialised",
      [FINDING_ALIGNED] = "aligned",
      [FINDING_NON_NULL] = "non-null",
      [FINDING_TYPED] = "typed",
      [FINDING_INDUCTION] = "induction",
      [FINDING_UNSUPPORTED] = "unsupported",
      [FINDING_LIMIT] = "limit",
  };
  return NAMES[kind];
}

Verdict finding_kind_verdict(FindingKind kind) {
  return kind == FINDING_INDUCTION || kind == FINDING_UNSUPPORTED || kind == FINDING_LIMIT
             ? VERDICT_UNKNOWN
             : VERDICT_FAILED;
}

FindingKind finding_kind_of_violation(Violation violation) {
  return FINDING_IN_BOUNDS + (violation - VIOLATION_IN_BOUNDS);
}

Verdict findings_verdict(FindingList findings) {
  Verdict verdict = VERDICT_PROVED;
  LIST_EACH (finding, findings)
    verdict = MAX(verdict, finding_kind_verdict(finding.kind));
  return verdict;
}
