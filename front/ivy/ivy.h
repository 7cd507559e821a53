/* ivy.h: protocols in the language of Ivy 1.7. docs/protocols.md gives the part that is read. */
#pragma once

#include "core/base/diagnostic.h"
#include "prover/protocol/protocol.h"

/* NULL after an error, of which the first is reported. The protocol lives in the arena of `terms`,
 * which must be that of the diagnostics. */
Protocol *ivy_read(TermTable *terms, const Source *source, Diagnostics *diagnostics);

/* A closed formula over the state, as `ivy_read` reads it. */
const char *ivy_print(Arena *arena, const Protocol *protocol, const Term *formula);
