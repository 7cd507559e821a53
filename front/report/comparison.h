/* comparison.h: how the verdicts, levels and solver work of one run differ from an earlier run's.
 *
 * Work is the same on every run and machine, so it is compared. Seconds are not. */
#pragma once

#include "front/report/entry.h"

/* An object with each method's outcome under its title: its `verdict`, and its `guarantee` and
 * `work` where those are known. `document` is a JSON report, or the record of 0.1.0's regression
 * script. NULL if it is neither. */
json_t *comparison_outcomes(json_t *document);

/* The command whose run `document` holds. */
const char *comparison_command(const json_t *document);

/* Of two such objects. docs/compare.md describes the result. */
json_t *comparison_new(json_t *earlier, json_t *later);

bool comparison_has_regression(const json_t *comparison);

/* A line for each change, with the regressions first, and a summary. */
void comparison_add(Page *page, const json_t *comparison);
