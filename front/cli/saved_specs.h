/* saved_specs.h: `infer --write`, which saves what was inferred as `.spec` files.
 *
 * Inference and `verify` take different ways through a method, and may meet different limits. So
 * what is written is verified, and whatever is not proved is turned into a comment. */
#pragma once

#include "front/cli/command.h"

/* Writes to the folder of the invocation's options. Problems go to its diagnostics. */
void saved_specs_write(Invocation *invocation, const json_t *report);
