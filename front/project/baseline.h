/* baseline.h: each method's level and known faults, against which a later run is judged.
 *
 * The file has a heading with its version, and then one sorted line for each key (entry_key):
 *
 *   surety baseline 1
 *   shop.Cart.load(Path): none leak leak
 *
 * A fault is known by its kind alone, so a method fails when it has more of one than its line
 * lists. Methods that share a key share a line, with the weakest of their levels. */
#pragma once

#include "front/project/coverage.h"
#include "front/report/entry.h"

typedef struct Baseline Baseline;

/* Each reports its problems to `diagnostics`, now and later, and never returns NULL. A new one is
 * empty, and may replace only a file that is a baseline which we understand. */
Baseline *baseline_read(Diagnostics *diagnostics, const char *path);
Baseline *baseline_new(Diagnostics *diagnostics, const char *path);
void baseline_free(Baseline *baseline); /* takes NULL too */

void baseline_record(Baseline *baseline, const json_t *entry);

/* Replaces the file (replace.h). Of the old one it keeps the lines that `coverage` does not
 * include, the comments, the line ends and the byte order mark. It writes nothing if a line that it
 * might have to keep is damaged. */
void baseline_write(Baseline *baseline, const json_t *coverage, Selection *selection);

/* Suppresses the entry's known faults, and adds a `regression` if its level has dropped. */
void baseline_apply(Baseline *baseline, json_t *entry);

/* Warns of each line whose method is gone or has lost a fault, and returns an array of their keys.
 * A `selection` limits that to the methods which it accepts. */
json_t *baseline_report_stale(const Baseline *baseline, Selection *selection);
