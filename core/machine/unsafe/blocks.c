#include "core/machine/unsafe/blocks.h"

#include <glib.h>

int64_t blocks_allocate(Blocks *blocks, Arena *arena, int64_t size, int64_t limit) {
  bool fails = blocks->failures & 1;
  blocks->failures >>= 1;
  int64_t number = (int64_t)blocks->all.count + 1;
  if (fails || size > limit - blocks->live_size || number >= INT64_MAX / BLOCK_SPACING)
    return 0;
  uint8_t *bytes = g_try_malloc0_n((size_t)size, 2);
  if (!bytes)
    return 0;
  Block block = {
      .address = number * BLOCK_SPACING, .size = size, .bytes = bytes, .is_written = bytes + size};
  LIST_PUSH(arena, &blocks->all, block);
  blocks->live_size += size;
  return block.address;
}

Block *blocks_origin(const Blocks *blocks, int64_t address) {
  int64_t number = address / BLOCK_SPACING + (address % BLOCK_SPACING >= BLOCK_SPACING / 2);
  return number >= 1 && number <= blocks->all.count ? &blocks->all.items[number - 1] : NULL;
}

void blocks_free(Blocks *blocks, Block *block) {
  if (block->bytes)
    blocks->live_size -= block->size;
  g_clear_pointer(&block->bytes, g_free);
}

void blocks_free_all(Blocks *blocks) {
  for (uint32_t index = 0; index < blocks->all.count; index++)
    blocks_free(blocks, &blocks->all.items[index]);
}
