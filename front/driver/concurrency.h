/* concurrency.h: the classes that a run explores, and their entries.
 *
 * Each shard does a part of the scenarios of every class. Its entry then has the number of the
 * `scenario` that decided it, unless all were clean. */
#pragma once

#include "front/driver/batch.h"

/* Is the command one that only explores? */
bool concurrency_is_command(Command command);

/* Explores what the command asks for, which may be nothing. The entries take the positions from
 * `first_position` on. Returns how many there are. */
uint32_t concurrency_run(Invocation *invocation, const Translation *translation,
                         uint32_t first_position, EntryReceiver *receive, void *context);

/* Of two shards' entries for one class, the one that a whole run would have given. */
json_t *concurrency_join(json_t *left, json_t *right);
