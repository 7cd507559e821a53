/* checkpoint.h: a world's state at one moment, to which it can return any number of times.
 *
 * Objects stay where they are, and get their contents back. So nothing may be collected while a
 * checkpoint is in use. */
#pragma once

#include "core/machine/memory/world.h"

typedef struct Checkpoint Checkpoint;

/* It lasts as long as the world, or until that is reset. */
const Checkpoint *checkpoint_take(World *world);

void checkpoint_restore(World *world, const Checkpoint *checkpoint);
