/* resource_close.h: the given `close()` methods that run where no call of them is followed: behind
 * a wrapper of the library, or earlier, within code that was passed over. */
#pragma once

#include "prover/engine/call/call.h"
#include "prover/engine/guarantee/resource_release.h"

/* `state`, less the tokens that `closing`, which is part of `call`, releases without the body of
 * its own target. */
State resource_close(Proof *proof, const Call *call, Closing closing, State state);

/* What more it has released, now that it has returned in `state`. It began in `before`. */
State resource_close_returned(Proof *proof, const Call *call, Closing closing, const Memory *before,
                              State state);
