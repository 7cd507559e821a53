/* saved_specs.h: `infer --write`, which saves what was inferred as `.spec` files.
 *
 * Inference looks into callees, whereas `verify` knows a callee with a contract only by that. So
 * what is written is verified, and whatever does not follow that way is turned into a comment,
 * until all the rest is proved. */
#pragma once

#include "front/cli/command.h"

/* Writes to the folder of the invocation's options. Problems go to its diagnostics. */
void saved_specs_write(Invocation *invocation, const json_t *report);
