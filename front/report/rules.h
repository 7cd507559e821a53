/* rules.h: what each kind of finding means and how to mend it, for a reader who has no manual. */
#pragma once

#include "prover/engine/result.h"

/* The texts are Markdown that also reads as plain text. */
typedef struct Rule {
  const char *name;
  const char *description;
  const char *help;
} Rule;

const Rule *rule_of(FindingKind kind);
