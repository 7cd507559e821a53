/* escape.h: the private fields whose objects are confined to their holder.
 *
 * Such a field is given only new objects, and no method of its file lets one of them escape, nor a
 * view of one such as an iterator. So code that does not re-enter the holder cannot reach them.
 * Paths are not told apart. */
#pragma once

#include "prover/analysis/analysis.h"

bool escape_is_confined(Analysis *analysis, const Field *field);
