/* unchanged.h: `assignable`, `strong` and `relaxed`, which all compare old locations with
 * their earlier values. Writing and then restoring is no change. */
#pragma once

#include "prover/engine/guarantee/checked_case.h"

void unchanged_check_frame(Proof *proof, const CheckedCase *checked, State exit);

/* `level` is `relaxed` or `strong`, and `exit` is exceptional. */
void unchanged_check_level(Proof *proof, const CheckedCase *checked, Level level, State exit);

/* When does `difference` count as a change of an old location? */
const Term *unchanged_breach(Proof *proof, State state, Difference difference);

/* Checks that nothing outside `allowed`, which the clause at `span` names, has changed. */
void unchanged_check_outside(Proof *proof, State state, Baseline baseline, RegionList allowed,
                             Span span);
