/* journal.h: an undo log. It keeps the old contents of memory that is about to change.
 *
 * A zeroed journal is empty. Its `size` marks a moment to which it can go back. */
#pragma once

#include <stddef.h>

typedef struct Journal {
  char *bytes;
  size_t size;
  size_t capacity;
} Journal;

void journal_close(Journal *journal);

/* Does nothing if `journal` is NULL. */
void journal_save(Journal *journal, void *address, size_t size);

#define JOURNAL_SAVE(journal, address) journal_save((journal), (address), sizeof *(address))

/* For the start of a buffer that may move as it grows, and never shrinks. `pointer` is the address
 * of the pointer to it. */
void journal_save_buffer(Journal *journal, void *pointer, size_t size);

/* Puts back all that was saved since the journal had the size `mark`, latest first. */
void journal_undo(Journal *journal, size_t mark);
