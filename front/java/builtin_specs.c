#include "front/java/builtin_specs.h"

#include <stdlib.h>
#include <string.h>

static int compare_path(const void *path, const void *spec) {
  return strcmp(path, ((const BuiltinSpec *)spec)->path);
}

const char *builtin_spec_find(const char *path) {
  const BuiltinSpec *spec =
      bsearch(path, BUILTIN_SPECS, BUILTIN_SPEC_COUNT, sizeof *spec, compare_path);
  return spec ? spec->text : NULL;
}

const char *runtime_spec_find(const char *path) {
  const BuiltinSpec *spec =
      bsearch(path, RUNTIME_SPECS, RUNTIME_SPEC_COUNT, sizeof *spec, compare_path);
  return spec ? spec->text : NULL;
}

const char *runnable_spec_find(const char *path) {
  const char *text = runtime_spec_find(path);
  return text ? text : builtin_spec_find(path);
}
