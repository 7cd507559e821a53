#include "prover/robust/undoable.h"

#include <string.h>

enum { CHUNK_SIZE = 64 * 1024 };

void undoable_close(Undoable *undoable) {
  journal_close(&undoable->journal);
  g_clear_pointer(&undoable->chunks, g_ptr_array_unref);
}

void *undoable_allocate(Undoable *undoable, size_t size) {
  size = (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
  g_assert(size <= CHUNK_SIZE);
  size_t start = undoable->used;
  if (start % CHUNK_SIZE + size > CHUNK_SIZE)
    start += CHUNK_SIZE - start % CHUNK_SIZE;
  if (!undoable->chunks)
    undoable->chunks = g_ptr_array_new_with_free_func(g_free);
  if (start / CHUNK_SIZE == undoable->chunks->len)
    g_ptr_array_add(undoable->chunks, g_malloc(CHUNK_SIZE));
  CHANGING(undoable, &undoable->used) = start + size;
  return memset((char *)undoable->chunks->pdata[start / CHUNK_SIZE] + start % CHUNK_SIZE, 0, size);
}
