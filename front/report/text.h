/* text.h: diagnostics and verdicts in the manner of a compiler's errors. */
#pragma once

#include "front/report/page.h"
#include "front/report/subject.h"

/* `file:line:column: error: ...`, with the source line, the notes and the hint. */
void text_add_diagnostic(Page *page, const Diagnostic *diagnostic);

/* A line with the verdict, then each finding and what the verdict assumes. */
void text_add_result(Page *page, const Subject *subject, const Result *result);

/* The closing line: `5 methods: 3 proved, 2 failed`. */
void text_add_summary(Page *page, Tally tally);
