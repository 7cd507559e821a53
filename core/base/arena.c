#include "core/base/arena.h"

#include <glib.h>
#include <stdalign.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 16 * 1024, LARGEST_BLOCK_SIZE = 1024 * 1024 };

typedef struct Block {
  struct Block *previous;
  alignas(max_align_t) char bytes[];
} Block;

struct Arena {
  Block *newest;
  char *free_space;
  size_t free_size;
  size_t total_size;
};

Arena *arena_new(void) {
  return g_new0(Arena, 1);
}

void arena_free(Arena *arena) {
  while (arena->newest) {
    Block *block = arena->newest;
    arena->newest = block->previous;
    g_free(block);
  }
  g_free(arena);
}

/* Blocks grow with the arena, so that small arenas stay small. */
static void add_block(Arena *arena, size_t needed) {
  size_t usual = CLAMP(arena->total_size, FIRST_BLOCK_SIZE, LARGEST_BLOCK_SIZE);
  size_t size = MAX(usual, needed);
  Block *block = g_malloc0(sizeof(Block) + size);
  block->previous = arena->newest;
  arena->newest = block;
  arena->free_space = block->bytes;
  arena->free_size = size;
  arena->total_size += size;
}

void *arena_allocate(Arena *arena, size_t size) {
  size_t alignment = alignof(max_align_t);
  size_t padded = (MAX(size, 1) + alignment - 1) & ~(alignment - 1);
  if (padded > arena->free_size)
    add_block(arena, padded);
  void *memory = arena->free_space;
  arena->free_space += padded;
  arena->free_size -= padded;
  return memory;
}

size_t arena_size(const Arena *arena) {
  return arena->total_size;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_allocate(arena, size);
  return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text, size_t length) {
  char *copy = arena_allocate(arena, length + 1);
  return length ? memcpy(copy, text, length) : copy;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  return arena_text(arena, text, strlen(text));
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_format_list(arena, format, arguments);
  va_end(arguments);
  return text;
}
