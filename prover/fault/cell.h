/* cell.h: the value in an atomic or a `ThreadLocal`, which a path follows like a field. */
#pragma once

#include "prover/fault/role.h"
#include "prover/fault/run.h"

/* Runs the call if `role` is about such a value, and returns whether it was. */
bool cell_run_call(Search *search, const PathCall *call, RoleKind role, PathState state,
                   PathStateList *out);

/* Is `field` what stands for that value? */
bool cell_is_stand_in(const Field *field);
