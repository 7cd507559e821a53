#include "core/base/limits.h"

static InputLimits in_force = {LIMITS_DEFAULT_MEBIBYTES, LIMITS_DEFAULT_NESTING};

void limits_set(InputLimits limits) {
  in_force = limits;
}

InputLimits limits_in_force(void) {
  return in_force;
}
