/* undoable.h: memory for a monitor, which can go back to an earlier moment.
 *
 * Going back also takes back what was allocated since. A zeroed Undoable is empty. */
#pragma once

#include "core/machine/memory/journal.h"

#include <glib.h>

typedef struct Undoable {
  Journal journal; /* its size marks a moment */
  GPtrArray *chunks;
  size_t used;
} Undoable;

void undoable_close(Undoable *undoable);

/* Zeroed memory, of at most 64 KiB. */
void *undoable_allocate(Undoable *undoable, size_t size);

/* `*address`, to be assigned or changed. `address` is evaluated more than once. */
#define CHANGING(undoable, address) (*(JOURNAL_SAVE(&(undoable)->journal, address), (address)))
