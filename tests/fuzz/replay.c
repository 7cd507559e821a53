/* Runs a fuzz target once on each file that is named, with no need for libFuzzer. */
#include "tests/fuzz/target.h"

#include <stdio.h>

int main(int count, char **paths) {
  for (int at = 1; at < count; at++) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    fprintf(stderr, "%s\n", paths[at]);
    if (!g_file_get_contents(paths[at], &bytes, &size, NULL))
      return 1;
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
  }
  return count > 1 ? 0 : 1;
}
