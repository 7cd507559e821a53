/* intrinsic.h: the one place that knows methods of the JDK by name, for the prover's sake. */
#pragma once

#include "core/calculus/program.h"

/* `method` has its owner, origin and parameters. */
Intrinsic intrinsic_of(const Method *method);
