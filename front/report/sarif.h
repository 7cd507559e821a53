/* sarif.h: a report as a SARIF 2.1.0 log, in the part of that format which GitHub reads.
 *
 * Each kind of finding is a rule, and each finding that has weight a result. A finding that is set
 * aside is left out, since GitHub would show it in spite of `suppressions`. A fingerprint depends
 * on the method's key and the kind, not on any position. */
#pragma once

#include "front/report/entry.h"

json_t *sarif_of(const json_t *report);

/* The log of a run that these errors have stopped. */
json_t *sarif_of_errors(const Diagnostics *diagnostics);
