#include "core/machine/unsafe/operation_name.h"

#include <glib.h>

bool unsafe_may_name_operation(const char *name) {
  static const char *const PREFIXES[] = {
      "allocate",         "compareAnd",      "copy",           "define",
      "freeMemory",       "getAddress",      "getAnd",         "getBoolean",
      "getByte",          "getChar",         "getDouble",      "getFloat",
      "getInt",           "getLong",         "getObject",      "getReference",
      "getShort",         "getUncompressed", "invokeCleaner",  "put",
      "reallocateMemory", "setMemory",       "weakCompareAnd", "writeback"};
  for (size_t index = 0; index < G_N_ELEMENTS(PREFIXES); index++) {
    if (g_str_has_prefix(name, PREFIXES[index]))
      return true;
  }
  return false;
}
