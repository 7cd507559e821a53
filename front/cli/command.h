/* command.h: the commands, and what they share. Each returns the process's exit status. */
#pragma once

#include "front/cli/options.h"
#include "front/lower/lower.h"

enum { STATUS_SUCCESS = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2, STATUS_UNKNOWN = 3 };

/* What lasts as long as the process. */
typedef struct Invocation {
  Arena *arena;
  NameTable *names;
  Diagnostics diagnostics;
  Options options;
} Invocation;

/* Prints to standard error, by file and position, the diagnostics that are not printed yet.
 * Returns whether the run is still free of errors. */
bool invocation_flush(Invocation *invocation);

/* Translates the paths of the options. After an error, the result has no program. */
Translation invocation_lower(Invocation *invocation);

/* Likewise, and prints the diagnostics. */
Translation invocation_translate(Invocation *invocation);

int command_verify(Invocation *invocation); /* and `infer`, `check` and `explain` */
int command_merge(Invocation *invocation);
int command_core(Invocation *invocation);
int command_run(Invocation *invocation);
int command_entail(Invocation *invocation);
int command_lsp(Invocation *invocation, const char *version);
