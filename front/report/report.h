/* report.h: the entries of a run, and the formats in which they are printed.
 *
 * A report is a JSON object with `version`, `command`, and the entries under `methods`; from
 * `infer`, also `classes`. */
#pragma once

#include "front/report/entry.h"

#include <stdio.h>

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_JUNIT } Format;

/* How a report is to be printed. */
typedef struct Presentation {
  Format format;
  bool lists_assumptions; /* else the text format only counts them */
} Presentation;

json_t *report_new(const char *command);

/* Says whose library classes the run used. */
void report_name_jdk(json_t *report, const char *version, const char *home);

/* Takes over an entry of a method or a class. */
void report_add(json_t *report, json_t *entry);

/* Does the text report of `command` give the entry's verdict as soon as it is known? */
bool report_shows_entry(const char *command, const json_t *entry);

/* Prints what the format can show of an entry before the run is over. */
void report_print_entry(const json_t *report, const json_t *entry, Presentation presentation,
                        FILE *stream);

/* Prints the rest, once each entry has been through `report_print_entry`. */
void report_print_end(const json_t *report, Presentation presentation, FILE *stream);

/* The worst weight of its entries. */
Verdict report_weight(const json_t *report);

/* False, after an error, if the file cannot be read. `*report` is NULL if it holds no JSON. */
bool report_read(Diagnostics *diagnostics, const char *path, json_t **report);

/* Writes any value, indented, and a line end. */
void report_print_json(const json_t *value, FILE *stream);
