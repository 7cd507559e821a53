/* limits.h: how large and how deep an input may be.
 *
 * Like the stack that they must fit, the limits belong to the process. They are set once, before
 * any file is read. */
#pragma once

#include <stdint.h>

#define LIMITS_DEFAULT_MEBIBYTES 64
#define LIMITS_DEFAULT_NESTING 1000

/* Offsets have 32 bits, and a byte that is not UTF-8 is read as three. */
enum { LIMITS_MOST_MEBIBYTES = 512, LIMITS_MOST_NESTING = 10000 };

typedef struct InputLimits {
  uint32_t mebibytes; /* of one file */
  uint32_t nesting;
} InputLimits;

#define LIMITS_DEFAULT ((InputLimits){LIMITS_DEFAULT_MEBIBYTES, LIMITS_DEFAULT_NESTING})

void limits_set(InputLimits limits);
InputLimits limits_in_force(void);
