/* text.h: diagnostics and verdicts in the manner of a compiler's errors. */
#pragma once

#include "front/report/entry.h"

/* `file:line:column: error: ...`, with the source line, the notes and the hint. */
void text_add_diagnostic(Page *page, const Diagnostic *diagnostic);

/* A line with the verdict, each finding, and then what the verdict assumes: a count or the list. */
void text_add_entry(Page *page, const json_t *entry, bool lists_assumptions);

/* The same count or list for a whole run, with each assumption once. */
void text_add_all_assumptions(Page *page, const json_t *entries, bool lists_assumptions);

/* The closing line: `5 methods: 3 proved, 2 failed`. */
void text_add_summary(Page *page, const json_t *entries);

/* A line for each suspect that nothing excuses. */
void text_add_suspects(Page *page, const json_t *entry);
