/* json.h: verdicts as JSON. docs/command-line.md describes the fields. */
#pragma once

#include "front/report/subject.h"

#include <jansson.h>
#include <stdio.h>

/* One item of the report's `methods`. */
json_t *json_report_entry(const Subject *subject, const Result *result);

/* The whole report. It takes over the array `entries`. */
json_t *json_report(json_t *entries);

/* Writes `value` and a line end to `stream`, and releases it. */
void json_report_print(json_t *value, FILE *stream);
