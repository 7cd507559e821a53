/* stamp.h: digests of what lies outside the translated program. */
#pragma once

#include "front/cache/digest.h"
#include "front/witness/witness.h"

/* Adds the build of the running program, and of each library that it has loaded, such as Z3. */
void stamp_add_tool(Hasher *hasher);

/* Adds the path and the text of each of `sources`. */
void stamp_add_sources(Hasher *hasher, SourceList sources);

/* Of all that the search for a witness may read: sources by their tokens, compiled code by its
 * bytes, and the JDK by its size and time of change. False if the files are too many. */
bool stamp_inputs(const Program *program, WitnessOptions options, Digest *digest);
