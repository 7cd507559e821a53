/* batch.h: proves, infers or checks each selected member of a translation, in workers. */
#pragma once

#include "front/driver/shard.h"

/* Takes over an entry (entry.h), of a member or, from `infer`, of a class. */
typedef void EntryReceiver(void *context, json_t *entry);

/* Does what the invocation's command asks. Entries come by file, class and position, with the
 * suppressions of the project file and of comments applied. Errors go to the diagnostics.
 * Of a shard, it gives only the shard's entries, and returns the run that it is part of. */
WholeRun batch_run(Invocation *invocation, const Translation *translation, EntryReceiver *receive,
                   void *context);
