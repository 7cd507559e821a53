/* memo.h: a table of what has been worked out, by a kind of question and its subjects. */
#pragma once

#include "core/base/arena.h"

#include <glib.h>

typedef struct MemoKey {
  unsigned kind; /* from an enumeration of the table's owner */
  const void *parts[4];
} MemoKey;

GHashTable *memo_new(void);

/* What is remembered under `key`, at first NULL. The slot lives in `arena`, and never moves. */
const void **memo_slot(GHashTable *memo, Arena *arena, MemoKey key);
