/* junit.h: a report as JUnit XML, with a suite for each class and a case for each method.
 *
 * A method that makes the run fail has a `failure`, and one that makes it unknown an `error`. Any
 * other that is not proved is `skipped`. */
#pragma once

#include "front/report/entry.h"

/* The caller frees it. */
char *junit_of(const json_t *report);
