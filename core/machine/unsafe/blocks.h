/* blocks.h: the native memory of a run.
 *
 * Blocks lie far apart and no address is used twice, so an address tells which block it came from,
 * even when it has strayed outside or the block has been freed. */
#pragma once

#include "core/base/list.h"

/* The distance between blocks. The first starts at this address. */
#define BLOCK_SPACING (INT64_C(1) << 40)

typedef struct Block {
  int64_t address;
  int64_t size;
  uint8_t *bytes;      /* NULL once it is freed */
  uint8_t *is_written; /* for each byte */
} Block;

/* Zeroed, it is empty. */
typedef struct Blocks {
  LIST(Block) all;
  int64_t live_size;
  uint64_t failures; /* bit k makes allocation number k from now fail */
} Blocks;

/* The address of a new block, or 0 if the allocation fails. The live blocks take at most `limit`
 * bytes. Older pointers to blocks become invalid. */
int64_t blocks_allocate(Blocks *blocks, Arena *arena, int64_t size, int64_t limit);

/* The block, live or not, that `address` came from; or NULL. */
Block *blocks_origin(const Blocks *blocks, int64_t address);

void blocks_free(Blocks *blocks, Block *block);
void blocks_free_all(Blocks *blocks);
