/* html.h: a report as one page that needs no server and no network.
 *
 * The page holds the report and the sources as JSON, and the scripts in html/ show them. */
#pragma once

#include "front/report/entry.h"

/* Writes `index.html` in `folder`, which is made if need be. */
void html_write(Diagnostics *diagnostics, const char *folder, json_t *report, SourceList sources);
