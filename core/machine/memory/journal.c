#include "core/machine/memory/journal.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* It follows the bytes that it describes. */
typedef struct Trailer {
  void *address;
  uint32_t size;
  bool is_indirect;
} Trailer;

void journal_close(Journal *journal) {
  g_free(journal->bytes);
}

static char *contents_of(Trailer trailer) {
  char *contents = trailer.address;
  if (trailer.is_indirect)
    memcpy(&contents, trailer.address, sizeof contents);
  return contents;
}

static void append(Journal *journal, Trailer trailer) {
  size_t end = journal->size + trailer.size + sizeof trailer;
  if (end > journal->capacity) {
    journal->capacity = 2 * end;
    journal->bytes = g_realloc(journal->bytes, journal->capacity);
  }
  memcpy(journal->bytes + journal->size, contents_of(trailer), trailer.size);
  memcpy(journal->bytes + end - sizeof trailer, &trailer, sizeof trailer);
  journal->size = end;
}

void journal_save(Journal *journal, void *address, size_t size) {
  if (journal)
    append(journal, (Trailer){.address = address, .size = (uint32_t)size});
}

void journal_save_buffer(Journal *journal, void *pointer, size_t size) {
  if (size > 0)
    append(journal, (Trailer){.address = pointer, .size = (uint32_t)size, .is_indirect = true});
}

void journal_undo(Journal *journal, size_t mark) {
  while (journal->size > mark) {
    Trailer trailer;
    memcpy(&trailer, journal->bytes + journal->size - sizeof trailer, sizeof trailer);
    journal->size -= sizeof trailer + trailer.size;
    memcpy(contents_of(trailer), journal->bytes + journal->size, trailer.size);
  }
}
