/* violation.h: the safety properties that an operation of `Unsafe` can break. */
#pragma once

typedef enum {
  VIOLATION_NONE,
  VIOLATION_IN_BOUNDS,
  VIOLATION_ALLOCATED,
  VIOLATION_INITIALISED,
  VIOLATION_ALIGNED,
  VIOLATION_NON_NULL,
  VIOLATION_TYPED,
} Violation;
