/* reporter.h: from the entries of a run, or of its shards, to a report and an exit status. */
#pragma once

#include "front/cli/command.h"
#include "front/project/baseline.h"
#include "front/report/repeats.h"

typedef struct Reporter {
  Invocation *invocation;
  json_t *report;
  Baseline *baseline; /* or NULL */
  Repeats *repeats;
} Reporter;

/* For a run of `command`. Reads the baseline of the options, if that is `check`. */
Reporter reporter_start(Invocation *invocation, Command command);

/* Takes over the next entry, and prints what can be shown of it so far. */
void reporter_add(Reporter *reporter, json_t *entry);

/* After the last entry of a run with no error: writes the baseline, or reports its stale lines,
 * and writes the page, which shows `sources`. Only writing a baseline needs the `coverage`. */
void reporter_complete(Reporter *reporter, SourceList sources, json_t *coverage);

/* Prints the diagnostics and the rest of the report, frees all, and gives the exit status. */
int reporter_finish(Reporter *reporter);
