#include "core/machine/native/native.h"

#include <string.h>

Native *native_find(const Method *method) {
  static const NativeEntry *const TABLES[] = {
      NATIVES_OF_CLASSES, NATIVES_OF_FIELDS,  NATIVES_OF_NUMBERS, NATIVES_OF_SYSTEM,
      NATIVES_OF_TEXT,    NATIVES_OF_HANDLES, NATIVES_OF_THREADS};
  static const char PACKAGE[] = "java.lang.";
  if (!method->is_native || method->origin != ORIGIN_LIBRARY)
    return NULL;
  const char *owner = method->owner->name;
  if (g_str_has_prefix(owner, PACKAGE))
    owner += strlen(PACKAGE);
  g_autofree char *name = g_strconcat(owner, ".", method->name, NULL);
  for (size_t index = 0; index < G_N_ELEMENTS(TABLES); index++) {
    for (const NativeEntry *entry = TABLES[index]; entry->name; entry++) {
      if (strcmp(entry->name, name) == 0)
        return entry->native;
    }
  }
  return strcmp(owner, "Math") == 0 ? native_real_function(method->name) : NULL;
}
