#include "core/interp/null_message.h"

char *null_message([[maybe_unused]] const Routine *routine, [[maybe_unused]] uint32_t at) {
  return NULL;
}
