/* unreturned_hold.h: a lock or a permit that no code gives back.
 *
 * A method may take a hold for another to give back. That is ruled out if the hold is on what a
 * private field leads to, the class has made that itself, and no use of the field can release it.
 */
#pragma once

#include "prover/fault/path_state.h"

bool hold_is_never_returned(Search *search, Acquisition hold);
