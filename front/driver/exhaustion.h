/* exhaustion.h: an orderly end when the system refuses memory, as it does under `ulimit -v`. */
#pragma once

#include <stdbool.h>

/* From now on, where this process would abort for want of memory, it writes `last_words` to
 * standard error and exits with `status`. A later call replaces both. */
void exhaustion_exit_with(int status, const char *last_words);

/* Was the latest call to fail one that asked for memory? Z3 may go on from there with a worse
 * answer. */
bool exhaustion_is_near(void);
