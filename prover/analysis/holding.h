/* holding.h: the private fields that alone hold their objects.
 *
 * Such a field is given only new objects, and no method of its file lets one of them out. So
 * code that does not re-enter the holder cannot reach them. Paths are not told apart, and the
 * file's static initialisers are not looked at. */
#pragma once

#include "prover/analysis/analysis.h"

bool holding_is_sole(Analysis *analysis, const Field *field);
