#include "core/base/list.h"

#include <string.h>

void *list_grow(Arena *arena, const void *items, uint32_t count, uint32_t *capacity,
                size_t item_size) {
  *capacity = count ? 2 * count : 2;
  void *larger = arena_allocate(arena, *capacity * item_size);
  return count ? memcpy(larger, items, count * item_size) : larger;
}
