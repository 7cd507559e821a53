/* finding.h: how an obligation that is not met is worded. */
#pragma once

#include "prover/audit/run.h"

/* For `\valid` and `\typed`, which can fail in several ways, it is the likeliest. */
FindingKind finding_kind_of_obligation(const Obligation *obligation);

/* At the operation, with a note for each call that leads there. */
Finding finding_of_obligation(Arena *arena, const Obligation *obligation, FindingKind kind);

/* The same, as the reason for `unknown`. */
Finding finding_of_doubt(Arena *arena, const Obligation *obligation);
