/* resource_run.h: what one body does with resources, if its callees leak none. */
#pragma once

#include "prover/engine/verifier.h"

/* Runs `keeper->method`, following the `known` keepers, and fills in what it leaves to its callers.
 * Adds the steps that it takes to `steps`. False if it may leak, or cannot be run. */
bool resource_run(Verifier *verifier, const KeeperList *known, Keeper *keeper, uint64_t *steps);

/* The verdict on `noleak` for a class initialiser, leaving out those that it sets off. */
Verdict resource_run_initialiser(Verifier *verifier, const Method *initializer);
