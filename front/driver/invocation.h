/* invocation.h: one run of the program: its options, its diagnostics and its translation. */
#pragma once

#include "front/driver/options.h"
#include "front/lower/lower.h"

/* What lasts as long as the process. */
typedef struct Invocation {
  Arena *arena;
  NameTable *names;
  Diagnostics diagnostics;
  Options options;
  NameList passed_over; /* each `pkg.Class.member` that the patterns left out of a translation */
  Diagnostics printed;  /* those that `invocation_flush` has taken from `diagnostics` */
} Invocation;

/* Prints to standard error, by file and position, the diagnostics that are not printed yet.
 * Returns whether the run is still free of errors. */
bool invocation_flush(Invocation *invocation);

/* Translates the paths of the options. After an error, the result has no program. */
Translation invocation_lower(Invocation *invocation);

/* Likewise, and prints the diagnostics. */
Translation invocation_translate(Invocation *invocation);
