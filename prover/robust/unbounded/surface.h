/* surface.h: walks all that a client can do with a library, or says why it cannot be followed.
 *
 * A client calls the operations. It also uses the public static members and constructors of the
 * class and of those nested in it, and the public static members of each class whose static fields
 * are in use. It uses the public members of each object that it gets from any of these. */
#pragma once

#include "prover/robust/unbounded/proof.h"
#include "prover/robust/unbounded/walk.h"

void surface_walk(Walk *walk, const ProofRequest *request);
