/* audit.h: what an audit adds to entries and to a report. docs/audit.md describes the fields. */
#pragma once

#include "front/report/entry.h"
#include "front/report/page.h"
#include "prover/audit/audit.h"

/* `role` is `safe`, `unsafe` or `helper`. */
void audit_report_describe(json_t *entry, const char *role, const Audit *audit);

/* Judges the operations of `helper` as they fare when the method of `caller` is called. */
void audit_report_add_caller(json_t *helper, const json_t *caller);

/* Sets the report's `operations`: each one once, with the APIs that reach it. */
void audit_report_gather(json_t *report);

/* For the text report. Each adds nothing unless there was an audit. */
void audit_report_add_remarks(Page *page, const json_t *entry);
void audit_report_add_operations(Page *page, const json_t *report);
