#include "prover/analysis/name_pattern.h"

#include <string.h>

/* The glob ends at `|`. */
static bool glob_matches(const char *glob, const char *text) {
  if (*glob == '*')
    return glob_matches(glob + 1, text) || (*text && glob_matches(glob, text + 1));
  if (!*glob || *glob == '|')
    return !*text;
  return *glob == *text && glob_matches(glob + 1, text + 1);
}

bool pattern_matches(const char *pattern, const char *text) {
  for (const char *glob = pattern; !glob_matches(glob, text); glob++) {
    glob = strchr(glob, '|');
    if (!glob)
      return false;
  }
  return true;
}

bool pattern_matches_class(const char *pattern, const Class *class) {
  if (pattern_matches(pattern, class->name) ||
      (class->superclass && pattern_matches_class(pattern, class->superclass)))
    return true;
  LIST_EACH (implemented, class->interfaces) {
    if (pattern_matches_class(pattern, implemented))
      return true;
  }
  return false;
}
