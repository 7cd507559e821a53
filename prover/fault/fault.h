/* fault.h: faults that a path shows.
 *
 * The prover over-approximates, so what it cannot rule out is only a suspect. This search
 * under-approximates: on each of its paths every branch is feasible, and every call does something
 * that it surely may. It runs no code and needs no model of a device. */
#pragma once

#include "prover/engine/result.h"
#include "prover/engine/verifier.h"

/* Gives a `path` to each suspect of `result` that has one, and adds to the suspects the faults that
 * only this search looks for. `is_leak_ruled_out` says that the prover has shown `noleak`. */
void fault_find_paths(Verifier *verifier, Arena *arena, const Method *method,
                      bool is_leak_ruled_out, Result *result);
