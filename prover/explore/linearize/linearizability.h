/* linearizability.h: each history has a sequential order that explains it, and none deadlocks. */
#pragma once

#include "prover/explore/exploration.h"

extern const Property LINEARIZABILITY;
