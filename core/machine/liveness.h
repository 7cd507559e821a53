/* liveness.h: the slots of a frame on which the rest of its call depends. */
#pragma once

#include "core/machine/routine.h"

typedef struct LiveSlot {
  uint32_t slot;
  TypeKind kind;
} LiveSlot;

typedef LIST(LiveSlot) LiveSlotList;

/* Of one instruction. A value that only feeds values that nothing uses is not live. */
struct Liveness {
  LiveSlotList before; /* it is about to run */
  LiveSlotList during; /* it has made a call, which is in progress */
};

/* That of the instruction `at`. The first use works it out for the whole routine, in `arena`. */
const Liveness *liveness_at(Arena *arena, Routine *routine, uint32_t at);
