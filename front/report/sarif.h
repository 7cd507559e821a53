/* sarif.h: a report as a SARIF 2.1.0 log.
 *
 * Each kind of finding is a rule. Each finding that has weight is a result, and so is each
 * suppressed one. A fingerprint depends on the method's key and the kind, not on any position. */
#pragma once

#include "front/report/entry.h"

json_t *sarif_of(const json_t *report);
